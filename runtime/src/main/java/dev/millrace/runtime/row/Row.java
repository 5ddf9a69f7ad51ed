package dev.millrace.runtime.row;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * A reusable row. A subclass declares its columns as fields, in order, and has a public constructor
 * without arguments. A new row is all nulls.
 */
public class Row implements Writable {
  private final List<Column> columns = new ArrayList<>();
  private Value[] values = new Value[0];
  private @Nullable Runnable restDecoder;

  /** For subclasses. */
  protected Row() {}

  /** Returns a row of columns that are known only at run time. */
  public static Row withColumns(List<Column> columns) {
    Row row = new Row();
    columns.forEach(column -> row.declare(column.name(), column.type()));
    return row;
  }

  /** Returns a new row of a generated class. */
  public static <R extends Row> R create(Class<R> type) {
    return Instances.create(type);
  }

  /** Returns a new row with these values, as {@link Value#setObject} takes them; for tests. */
  public static <R extends Row> R of(Class<R> type, @Nullable Object... values) {
    R row = create(type);
    if (values.length != row.size()) {
      throw new IllegalArgumentException(values.length + " values given for " + row.columns());
    }
    for (int index = 0; index < values.length; index++) {
      row.value(index).setObject(values[index]);
    }
    return row;
  }

  private Value declare(String name, ColumnType type) {
    Value value = type.newValue();
    columns.add(new Column(name, type));
    values = Arrays.copyOf(values, values.length + 1);
    values[values.length - 1] = value;
    return value;
  }

  /** Declares the next column. */
  protected final BooleanValue booleanColumn(String name) {
    return (BooleanValue) declare(name, ColumnType.BOOLEAN);
  }

  /** Declares the next column. */
  protected final LongValue intColumn(String name) {
    return (LongValue) declare(name, ColumnType.INT);
  }

  /** Declares the next column. */
  protected final LongValue longColumn(String name) {
    return (LongValue) declare(name, ColumnType.LONG);
  }

  /** Declares the next column. */
  protected final DecimalValue decimalColumn(String name, int precision, int scale) {
    return (DecimalValue) declare(name, ColumnType.decimal(precision, scale));
  }

  /** Declares the next column. */
  protected final DoubleValue doubleColumn(String name) {
    return (DoubleValue) declare(name, ColumnType.DOUBLE);
  }

  /** Declares the next column. */
  protected final StringValue stringColumn(String name) {
    return (StringValue) declare(name, ColumnType.STRING);
  }

  /** Declares the next column. */
  protected final DateValue dateColumn(String name) {
    return (DateValue) declare(name, ColumnType.DATE);
  }

  /** Declares the next column. */
  protected final TimestampValue timestampColumn(String name) {
    return (TimestampValue) declare(name, ColumnType.TIMESTAMP);
  }

  /** The columns, in order. */
  public final List<Column> columns() {
    return Collections.unmodifiableList(columns);
  }

  /** The number of columns. */
  public final int size() {
    return values.length;
  }

  /** The holder of the column at this position. */
  public final Value value(int index) {
    return values[index];
  }

  /** The position of the column with exactly this name. */
  public final int indexOf(String name) {
    for (int index = 0; index < values.length; index++) {
      if (columns.get(index).name().equals(name)) {
        return index;
      }
    }
    throw new IllegalArgumentException("no column " + name + " among " + columns);
  }

  /**
   * Whether a reader may leave this column undecoded until {@link #decodeRest}. A row class says so
   * of the columns that its mapper needs only for rows that pass its first tests.
   */
  public boolean isDeferred(Value column) {
    return false;
  }

  /** Lets a reader decode the deferred columns of its current row on request. */
  public final void decodeRestWith(Runnable decoder) {
    restDecoder = decoder;
  }

  /** Makes the deferred columns valid. It may be called more than once for a row. */
  public final void decodeRest() {
    if (restDecoder != null) {
      restDecoder.run();
    }
  }

  /** Takes the values of a row with the same columns, and stays valid when that is refilled. */
  public final void copy(Row other) {
    for (int index = 0; index < values.length; index++) {
      values[index].copy(other.values[index]);
    }
  }

  /** Appends all values. */
  public final void write(ByteSink out) {
    for (Value value : values) {
      value.write(out);
    }
  }

  /** Appends the values at these positions. */
  public final void write(int[] positions, ByteSink out) {
    for (int position : positions) {
      values[position].write(out);
    }
  }

  @Override
  public final void write(DataOutput out) throws IOException {
    ByteSink sink = new ByteSink();
    write(sink);
    WritableUtils.writeVInt(out, sink.length());
    out.write(sink.bytes(), 0, sink.length());
  }

  /** Reads what {@link #write(ByteSink)} wrote. Strings share the source's bytes. */
  public final void read(ByteSource in) {
    for (Value value : values) {
      value.read(in);
    }
  }

  /** Reads what {@link #write(int[], ByteSink)} wrote. Strings share the source's bytes. */
  public final void read(int[] positions, ByteSource in) {
    for (int position : positions) {
      values[position].read(in);
    }
  }

  @Override
  public final void readFields(DataInput in) throws IOException {
    int length = WritableUtils.readVInt(in);
    byte[] bytes = new byte[length + ByteSink.SLACK];
    in.readFully(bytes, 0, length);
    read(new ByteSource().reset(bytes, 0));
  }

  /** The values, as {@link Value#toObject} gives them. */
  public final List<@Nullable Object> toList() {
    List<@Nullable Object> objects = new ArrayList<>();
    for (Value value : values) {
      objects.add(value.toObject());
    }
    return objects;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Row
        && columns.equals(((Row) other).columns)
        && toList().equals(((Row) other).toList());
  }

  @Override
  public final int hashCode() {
    return toList().hashCode();
  }

  @Override
  public final String toString() {
    StringJoiner text = new StringJoiner(", ", getClass().getSimpleName() + "{", "}");
    for (int index = 0; index < values.length; index++) {
      text.add(columns.get(index).name() + "=" + values[index]);
    }
    return text.toString();
  }
}
