package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.row.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Declares which columns of one row class make up a {@link ShuffleKey}. */
public final class Side {
  final Class<? extends Row> rowType;
  final List<String> partitionColumns = new ArrayList<>();
  final List<String> orderColumns = new ArrayList<>();
  final BitSet descending = new BitSet();
  final BitSet nullsFirst = new BitSet();

  Side(Class<? extends Row> rowType) {
    this.rowType = rowType;
  }

  /** Adds partition columns. Sides that are to meet in a group need the same types here. */
  public Side per(String... columns) {
    Collections.addAll(partitionColumns, columns);
    return this;
  }

  /** Adds an order column, with nulls last. */
  public Side ascending(String column) {
    orderColumns.add(column);
    return this;
  }

  /** Adds an order column in descending order, with nulls last. */
  public Side descending(String column) {
    descending.set(orderColumns.size());
    return ascending(column);
  }

  /** Puts the nulls of the order column that was added last before its other values. */
  public Side nullsFirst() {
    nullsFirst.set(orderColumns.size() - 1);
    return this;
  }
}
