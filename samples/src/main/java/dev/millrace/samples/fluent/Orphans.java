package dev.millrace.samples.fluent;

import static dev.millrace.samples.fluent.Shop.AMOUNT;
import static dev.millrace.samples.fluent.Shop.NAME;
import static dev.millrace.samples.fluent.Shop.OID;
import static dev.millrace.samples.fluent.Shop.ORDERS;
import static dev.millrace.samples.fluent.Shop.UID;
import static dev.millrace.samples.fluent.Shop.USERS;

import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;

/** Orders with their users' names and, as a second output, those whose user is unknown. */
public final class Orphans implements PipelineDefinition {

  @Override
  public Pipeline define() {
    Pipeline named =
        Pipelines.from(ORDERS).join(USERS).on(UID).select(OID, NAME, AMOUNT).write("result");
    Pipeline orphans =
        Pipelines.from(ORDERS).antiJoin(USERS).on(UID).select(OID, UID, AMOUNT).write("orphans");
    return named.and(orphans);
  }
}
