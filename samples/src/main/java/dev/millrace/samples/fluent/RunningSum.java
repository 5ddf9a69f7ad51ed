package dev.millrace.samples.fluent;

import static dev.millrace.api.Aggregates.sum;
import static dev.millrace.api.Pipelines.numberColumn;
import static dev.millrace.samples.fluent.Shop.AMOUNT;
import static dev.millrace.samples.fluent.Shop.DT;
import static dev.millrace.samples.fluent.Shop.ORDERS;
import static dev.millrace.samples.fluent.Shop.UID;

import dev.millrace.api.Column;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;

/** What each user has spent up to each day. */
public final class RunningSum implements PipelineDefinition {
  private static final Column<Number> SPENT = numberColumn("spent");

  @Override
  public Pipeline define() {
    return Pipelines.from(ORDERS)
        .window(sum(AMOUNT).as(SPENT))
        .per(UID)
        .by(DT)
        .select(UID, DT, AMOUNT, SPENT)
        .sortBy(UID, DT, AMOUNT)
        .write("result");
  }
}
