package dev.millrace.planner.graph;

import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import java.util.List;

/** Something in a reducer that keeps state from row to row. */
public sealed interface Holder {
  /** A holder that takes rows. */
  sealed interface OfRows extends Holder {
    /** The rows that it takes. */
    RowLayout row();
  }

  /** The rows that a join's other side is matched with. */
  record Buffer(RowLayout row) implements OfRows {}

  /** The fold of the rows so far. */
  record Accumulator(RowLayout row) implements OfRows {}

  /** Regroups and reorders rows within the reducer. */
  record Sorter(KeyLayout.Side key) implements OfRows {
    @Override
    public RowLayout row() {
      return key.row();
    }
  }

  /** A window's partition, for functions that look ahead or back. */
  record Partition(RowLayout row, List<SortKey> by) implements OfRows {}

  /**
   * Counts and ranks the rows so far.
   *
   * @param id tells it from others, and names it
   */
  record Ranking(Symbol id) implements Holder {}
}
