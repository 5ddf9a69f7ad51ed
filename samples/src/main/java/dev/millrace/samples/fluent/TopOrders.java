package dev.millrace.samples.fluent;

import static dev.millrace.api.Pipelines.stringParam;
import static dev.millrace.samples.fluent.Shop.AMOUNT;
import static dev.millrace.samples.fluent.Shop.CATEGORY;
import static dev.millrace.samples.fluent.Shop.ORDERS;
import static dev.millrace.samples.fluent.Shop.UID;
import static dev.millrace.samples.fluent.Shop.USERS;

import dev.millrace.api.Param;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;

/** Each user's three largest orders in one category. */
public final class TopOrders implements PipelineDefinition {
  public static final Param<String> WANTED = stringParam("wanted", "electronics");

  @Override
  public Pipeline define() {
    return Pipelines.from(ORDERS)
        .join(USERS)
        .on(UID)
        .filter(CATEGORY.eq(WANTED))
        .topN(3)
        .per(UID)
        .by(AMOUNT.desc())
        .write("result");
  }
}
