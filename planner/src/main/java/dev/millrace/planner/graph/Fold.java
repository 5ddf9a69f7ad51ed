package dev.millrace.planner.graph;

import dev.millrace.plan.Symbol;
import java.util.List;

/** Merges some state columns of two rows. Every aggregate is computed by folds. */
public record Fold(Kind kind, List<Symbol> states) {
  /** The ways to merge, with their states. */
  public enum Kind {
    SUM,
    MIN,
    MAX,
    /** The value and its key. */
    MIN_BY,
    /** The value and its key. */
    MAX_BY,
    /** The count, the mean and the sum of squared deviations. */
    MOMENTS,
    /** The value, and whether it counts. */
    FIRST,
    /** The value, and whether it counts. */
    LAST,
    /** The value and the fraction. */
    PERCENTILE,
    /** The value and the separator. */
    STRING_AGG;

    /** Whether parts of a group can be folded apart, and their totals merged in any order. */
    public boolean combines() {
      return this != FIRST && this != LAST && this != PERCENTILE && this != STRING_AGG;
    }
  }
}
