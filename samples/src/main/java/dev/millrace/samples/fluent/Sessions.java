package dev.millrace.samples.fluent;

import static dev.millrace.api.Aggregates.count;
import static dev.millrace.api.Aggregates.lag;
import static dev.millrace.api.Aggregates.min;
import static dev.millrace.api.Pipelines.longColumn;
import static dev.millrace.api.TimeFunctions.dateDiff;
import static dev.millrace.samples.fluent.Shop.SEEN;
import static dev.millrace.samples.fluent.Shop.UID;
import static dev.millrace.samples.fluent.Shop.VISITS;

import dev.millrace.api.Column;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;
import dev.millrace.api.TimeFunctions;

/** Cuts each user's visits into sessions, wherever half an hour passes between two of them. */
public final class Sessions implements PipelineDefinition {
  private static final Column<Long> PAUSE = longColumn("pause");
  private static final Column<Long> SESSION = longColumn("session");

  @Override
  public Pipeline define() {
    return Pipelines.from(VISITS)
        .window(dateDiff(lag(SEEN), SEEN, TimeFunctions.Unit.MINUTE).as(PAUSE))
        .per(UID)
        .by(SEEN)
        .window(count().where(PAUSE.isNull().or(PAUSE.ge(30L))).as(SESSION))
        .per(UID)
        .by(SEEN)
        .aggregate(min(SEEN).as("started"), count().as("pages"))
        .per(UID, SESSION)
        .sortBy(UID, SESSION)
        .write("result");
  }
}
