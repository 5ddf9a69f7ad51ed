package dev.millrace.testkit;

import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A way to run a pipeline. None may change its rows. */
public enum Strategy {
  /** As the planner and the pipeline's hints decide. */
  PLANNED(null),
  /** Joins broadcast their right sides, where their kind allows. */
  BROADCAST(JoinStrategy.BROADCAST),
  /** Joins and aggregates do all their work in three reducers. */
  SHUFFLE(JoinStrategy.SHUFFLE),
  /** Joins spread any repeated key over three reducers. */
  SALTED(JoinStrategy.SALTED),
  /** Joins drop unmatched rows before the shuffle, where their kind allows. */
  BLOOM(JoinStrategy.BLOOM),
  /** Joins shuffle, and Hadoop sorts single rows rather than blocks. */
  ROW_SHUFFLE(JoinStrategy.SHUFFLE);

  private final @Nullable JoinStrategy join;

  Strategy(@Nullable JoinStrategy join) {
    this.join = join;
  }

  JoinStrategy forJoin(JoinKind kind, JoinStrategy written) {
    if (join == null) {
      return written;
    }
    return join.serves(kind) ? join : JoinStrategy.SHUFFLE;
  }

  Map<String, String> settings() {
    String reducers = "mapreduce.job.reduces";
    return switch (this) {
      case PLANNED -> Map.of();
      case BROADCAST, BLOOM -> Map.of(reducers, "2");
      case SHUFFLE -> Map.of(reducers, "3", "millrace.aggregate.inMapper", "false");
      case SALTED -> Map.of(reducers, "3", "millrace.skew.minRows", "2");
      case ROW_SHUFFLE -> Map.of(reducers, "2", "millrace.shuffle", "rows");
    };
  }
}
