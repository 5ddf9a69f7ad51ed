package dev.millrace.samples.fluent;

import static dev.millrace.api.Aggregates.count;
import static dev.millrace.samples.fluent.Shop.NAME;
import static dev.millrace.samples.fluent.Shop.PAGE;
import static dev.millrace.samples.fluent.Shop.UID;
import static dev.millrace.samples.fluent.Shop.USERS;
import static dev.millrace.samples.fluent.Shop.VISITS;

import dev.millrace.api.JoinedRows;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;

/** A join whose hot keys are spread over several reducers. */
public final class SkewedJoin implements PipelineDefinition {

  @Override
  public Pipeline define() {
    return Pipelines.from(VISITS)
        .join(USERS)
        .on(UID)
        .using(JoinedRows.Strategy.SALTED)
        .aggregate(count().as("visits"), count(PAGE).distinct().as("pages"))
        .per(NAME)
        .write("result");
  }
}
