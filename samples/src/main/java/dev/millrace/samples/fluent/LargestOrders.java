package dev.millrace.samples.fluent;

import static dev.millrace.api.Pipelines.intParam;
import static dev.millrace.samples.fluent.Shop.AMOUNT;
import static dev.millrace.samples.fluent.Shop.OID;
import static dev.millrace.samples.fluent.Shop.ORDERS;
import static dev.millrace.samples.fluent.Shop.UID;

import dev.millrace.api.Param;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;

/** The largest orders of all, largest first. */
public final class LargestOrders implements PipelineDefinition {
  public static final Param<Integer> COUNT = intParam("count", 5);

  @Override
  public Pipeline define() {
    return Pipelines.from(ORDERS)
        .topN(COUNT)
        .by(AMOUNT.desc())
        .select(OID, UID, AMOUNT)
        .write("result");
  }
}
