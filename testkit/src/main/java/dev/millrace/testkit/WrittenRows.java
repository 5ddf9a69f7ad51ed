package dev.millrace.testkit;

import dev.millrace.runtime.row.Row;
import java.util.List;
import org.apache.hadoop.mrunit.types.Pair;

/** What one mapper or reducer wrote. Expected rows may list their columns in any order. */
public final class WrittenRows {
  private final List<Row> rows;

  WrittenRows(List<? extends Pair<?, Row>> pairs) {
    this.rows = pairs.stream().map(Pair::getSecond).toList();
  }

  /** The rows, in the order written. */
  public List<Row> rows() {
    return rows;
  }

  /** Asserts that the rows of one class are these, in any order. */
  public WrittenRows assertRows(Class<? extends Row> type, String expectedCsv) {
    ActualRows.of(type, rows).assertAre(expectedCsv, false);
    return this;
  }

  /** Asserts that the rows of one class are these, in this order. */
  public WrittenRows assertRowsInOrder(Class<? extends Row> type, String expectedCsv) {
    ActualRows.of(type, rows).assertAre(expectedCsv, true);
    return this;
  }
}
