package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;

/** The keys and values of other programs' SequenceFiles, as columns. */
final class Writables {
  private Writables() {}

  static List<Column> columns(Records records) {
    return List.of(
        new Column("key", typeOf(records.key)), new Column("value", typeOf(records.value)));
  }

  private static ColumnType typeOf(Writable writable) {
    if (writable instanceof LongWritable || writable instanceof VLongWritable) {
      return ColumnType.LONG;
    }
    if (writable instanceof IntWritable
        || writable instanceof VIntWritable
        || writable instanceof ShortWritable
        || writable instanceof ByteWritable) {
      return ColumnType.INT;
    }
    if (writable instanceof DoubleWritable || writable instanceof FloatWritable) {
      return ColumnType.DOUBLE;
    }
    return writable instanceof BooleanWritable ? ColumnType.BOOLEAN : ColumnType.STRING;
  }

  /** Fills a value of the writable's type, and returns false for bytes that are not UTF-8. */
  static boolean read(Writable writable, Value value) {
    if (writable instanceof BinaryComparable) {
      BinaryComparable bytes = (BinaryComparable) writable;
      return value.parse(bytes.getBytes(), 0, bytes.getLength(), ColumnType.STRING);
    }
    if (writable instanceof NullWritable) {
      value.setNull();
    } else if (writable instanceof LongWritable) {
      ((LongValue) value).set(((LongWritable) writable).get());
    } else if (writable instanceof IntWritable) {
      ((LongValue) value).set(((IntWritable) writable).get());
    } else if (writable instanceof DoubleWritable) {
      ((DoubleValue) value).set(((DoubleWritable) writable).get());
    } else if (writable instanceof FloatWritable) {
      ((DoubleValue) value).set(((FloatWritable) writable).get());
    } else {
      byte[] text = writable.toString().getBytes(StandardCharsets.UTF_8);
      return value.parse(text, 0, text.length, typeOf(writable));
    }
    return true;
  }
}
