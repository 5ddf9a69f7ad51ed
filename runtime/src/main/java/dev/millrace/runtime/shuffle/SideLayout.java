package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.util.Arrays;
import java.util.List;

/** Where each column of one side's rows stands in a record: in the key, or else in the payload. */
public final class SideLayout {
  private final Class<? extends Row> rowType;
  private final int index;
  private final int[] partition;
  private final int[] order;
  private final boolean[] descending;
  private final boolean[] nullsFirst;
  private final int[] payload;

  /** Equal for sides whose partition columns are encoded alike, so that they can share a group. */
  final String shape;

  SideLayout(Side side, int index) {
    this.index = index;
    rowType = side.rowType;
    Row row = Row.create(rowType);
    partition = positions(row, side.partitionColumns);
    order = positions(row, side.orderColumns);
    descending = new boolean[order.length];
    nullsFirst = new boolean[order.length];
    for (int at = 0; at < order.length; at++) {
      descending[at] = side.descending.get(at);
      nullsFirst[at] = side.nullsFirst.get(at);
    }
    payload = columnsBeside(row, partition, order);
    StringBuilder encodings = new StringBuilder();
    for (int column : partition) {
      Value value = row.value(column);
      encodings.append(
          value instanceof StringValue ? 's' : value instanceof DoubleValue ? 'd' : 'i');
    }
    shape = encodings.toString();
  }

  private static int[] positions(Row row, List<String> names) {
    int[] positions = new int[names.size()];
    for (int at = 0; at < positions.length; at++) {
      positions[at] = row.indexOf(names.get(at));
    }
    return positions;
  }

  /** The columns that a key of the given ones does not restore: the rest, and doubles' signs. */
  public static int[] columnsBeside(Row row, int[]... keyColumns) {
    boolean[] inKey = new boolean[row.size()];
    for (int[] columns : keyColumns) {
      for (int column : columns) {
        inKey[column] = !(row.value(column) instanceof DoubleValue);
      }
    }
    int[] others = new int[row.size()];
    int count = 0;
    for (int column = 0; column < row.size(); column++) {
      if (!inKey[column]) {
        others[count++] = column;
      }
    }
    return Arrays.copyOf(others, count);
  }

  /** The side's row class. */
  public Class<? extends Row> rowType() {
    return rowType;
  }

  /** The side's position among those of its key. */
  public int index() {
    return index;
  }

  /** The positions of the partition columns. */
  public int[] partitionColumns() {
    return partition.clone();
  }

  /** The positions of the columns in the payload. */
  public int[] payloadColumns() {
    return payload.clone();
  }

  /** Whether there are partition columns. */
  public boolean isPartitioned() {
    return partition.length > 0;
  }

  /** Whether there are order columns. */
  public boolean isOrdered() {
    return order.length > 0;
  }

  /** Whether the first order column alone puts {@code row} after {@code other}; false if unsure. */
  public boolean isPlainlyAfter(Row row, Row other) {
    if (order.length == 0) {
      return false;
    }
    Value value = row.value(order[0]);
    return descending[0] ? value.lt(other.value(order[0])) : value.gt(other.value(order[0]));
  }

  /** Whether any partition column is null. */
  public boolean hasNullPartition(Row row) {
    for (int column : partition) {
      if (row.value(column).isNull()) {
        return true;
      }
    }
    return false;
  }

  /** The tag of the side's rows. The tag before it marks the totals carried into a range. */
  int tag() {
    return 2 * index + 1;
  }

  void writePartition(Row row, ByteSink out) {
    for (int column : partition) {
      row.value(column).writeKey(out, false, false);
    }
  }

  void writeOrder(Row row, ByteSink out) {
    for (int at = 0; at < order.length; at++) {
      row.value(order[at]).writeKey(out, descending[at], nullsFirst[at]);
    }
  }

  /** Appends the columns that the key does not hold. */
  public void writePayload(Row row, ByteSink out) {
    row.write(payload, out);
  }

  void readPartition(Row row, ByteSource in) {
    for (int column : partition) {
      row.value(column).readKey(in, false);
    }
  }

  /** Reads a key from its partition columns on. */
  public void readKey(Row row, ByteSource in) {
    readPartition(row, in);
    in.skip(1);
    readOrder(row, in);
  }

  void readOrder(Row row, ByteSource in) {
    for (int at = 0; at < order.length; at++) {
      row.value(order[at]).readKey(in, descending[at]);
    }
  }

  void readPayload(Row row, ByteSource in) {
    row.read(payload, in);
  }
}
