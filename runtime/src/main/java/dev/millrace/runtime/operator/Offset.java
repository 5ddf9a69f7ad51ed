package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.LongValue;

/** The row at a distance from a {@link WindowPartition}'s current one, for lag and lead. */
public final class Offset<R extends Row> {
  private final WindowPartition<R> partition;
  private final RowStore<R>.Reader reader;
  private final LongValue distance;
  private final int direction;
  private final R nulls;
  private final BooleanValue exists = new BooleanValue();

  Offset(WindowPartition<R> partition, LongValue distance, int direction) {
    this.partition = partition;
    this.distance = distance;
    this.direction = direction;
    reader = partition.rows.newReader();
    nulls = Row.create(partition.rowType);
  }

  /** Whether the partition has that row. */
  public BooleanValue exists() {
    exists.set(position() >= 0);
    return exists;
  }

  /** That row, or a row of nulls. */
  public R row() {
    long position = position();
    return position < 0 ? nulls : reader.get(position);
  }

  /** Negative if there is no such row, as it also is when the sum overflows. */
  private long position() {
    long position = partition.current + direction * distance.get();
    return distance.isNull() || position >= partition.rows.size() ? -1 : position;
  }
}
