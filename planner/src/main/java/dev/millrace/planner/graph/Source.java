package dev.millrace.planner.graph;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Frame;
import dev.millrace.plan.Symbol;
import java.util.List;

/** Where a reducer's loop gets its rows. */
public sealed interface Source {
  /** The class of the rows. */
  RowLayout row();

  /** The current group's rows of one side. */
  record Side(RowLayout row) implements Source {}

  /**
   * An accumulator's one row.
   *
   * @param evenIfEmpty whether there is one when nothing was added
   */
  record Totals(RowLayout row, boolean evenIfEmpty) implements Source {}

  /** The rows of a buffer that no row has matched. */
  record Unmatched(RowLayout row) implements Source {}

  /**
   * The rows of a partition. Each row's states hold the fold over its frame.
   *
   * @param ranks calls of the functions that depend only on a row's position
   */
  record Window(
      Holder.Partition partition, Frame frame, List<Aggregation> ranks, List<Shift> shifts)
      implements Source {
    @Override
    public RowLayout row() {
      return partition.row();
    }
  }

  /**
   * Reads a column of another row of the partition.
   *
   * @param value receives the column, or null if there is no such row
   * @param exists receives whether there is such a row
   */
  record Shift(boolean ahead, Expr distance, Symbol column, Symbol value, Symbol exists) {}
}
