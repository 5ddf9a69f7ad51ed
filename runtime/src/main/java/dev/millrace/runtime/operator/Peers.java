package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;

/**
 * Finds the run of rows that agree with a row in the order columns. Rows are asked about in order.
 */
final class Peers<R extends Row> {
  private final RowStore<R> rows;
  private final RowStore<R>.Reader first;
  private final RowStore<R>.Reader ahead;
  private final int[] orderColumns;
  private long start;
  private long end;
  private long number;

  Peers(RowStore<R> rows, int[] orderColumns) {
    this.rows = rows;
    this.orderColumns = orderColumns;
    first = rows.newReader();
    ahead = rows.newReader();
  }

  void rewind() {
    end = 0;
    number = 0;
  }

  long startOf(long row) {
    reach(row);
    return start;
  }

  /** The position after the last peer. */
  long endOf(long row) {
    reach(row);
    return end;
  }

  /** The run's position among all runs, from 1. */
  long numberOf(long row) {
    reach(row);
    return number;
  }

  private void reach(long row) {
    while (end <= row) {
      number++;
      start = end;
      end = orderColumns.length == 0 ? rows.size() : start + 1;
      while (end < rows.size() && arePeers(first.get(start), ahead.get(end))) {
        end++;
      }
    }
  }

  private boolean arePeers(Row one, Row other) {
    for (int column : orderColumns) {
      if (!one.value(column).sameAs(other.value(column))) {
        return false;
      }
    }
    return true;
  }
}
