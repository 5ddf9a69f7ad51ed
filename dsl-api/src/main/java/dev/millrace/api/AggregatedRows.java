package dev.millrace.api;

import dev.millrace.dsl.syntax.Stage;

/** The one row of an aggregate over all rows, which may still be divided into groups. */
public final class AggregatedRows extends Rows {
  private final Rows input;
  private final Stage.Aggregate stage;

  AggregatedRows(Rows input, Stage.Aggregate stage, Assembly call) {
    super(input, stage, call);
    this.input = input;
    this.stage = stage;
  }

  /** Gives a row for each group: the keys, then the aggregates. */
  public Rows per(Item... keys) {
    return grouped(keys, false);
  }

  /** As {@link #per}, and also groups by each prefix of the keys, with nulls for the rest. */
  public Rows perRollup(Item... keys) {
    return grouped(keys, true);
  }

  private Rows grouped(Item[] keys, boolean rollup) {
    Assembly call = extend();
    return new Rows(
        input,
        new Stage.Aggregate(stage.items(), call.some(keys, call::item), rollup, stage.span()),
        call);
  }
}
