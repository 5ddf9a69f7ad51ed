package dev.millrace.formats.orc;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.formats.stored.JsonBuilder;
import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** Reads values out of ORC's column vectors; nested ones as JSON text. */
final class Vectors {
  private static final int DIGITS_OF_LONG = 18;

  private Vectors() {}

  static ColumnType typeOf(TypeDescription stored, @Nullable ColumnType declared) {
    switch (stored.getCategory()) {
      case BOOLEAN:
        return ColumnType.BOOLEAN;
      case BYTE:
      case SHORT:
      case INT:
        return ColumnType.INT;
      case LONG:
        return ColumnType.LONG;
      case FLOAT:
      case DOUBLE:
        return ColumnType.DOUBLE;
      case DATE:
        return ColumnType.DATE;
      case TIMESTAMP:
      case TIMESTAMP_INSTANT:
        return Stored.nanosecondType(declared);
      case DECIMAL:
        return ColumnType.decimal(stored.getPrecision(), stored.getScale());
      default:
        return ColumnType.STRING;
    }
  }

  /** Fills a value of the column's type, and returns whether that holds what is stored. */
  static boolean read(TypeDescription stored, ColumnVector vector, int batchRow, Value value) {
    int row = vector.isRepeating ? 0 : batchRow;
    if (!vector.noNulls && vector.isNull[row]) {
      value.setNull();
    } else if (vector instanceof LongColumnVector) {
      long number = ((LongColumnVector) vector).vector[row];
      ((OrdinalValue) value).set(number);
      return !(value instanceof DateValue) || Stored.setDate(number, value);
    } else if (vector instanceof BytesColumnVector) {
      BytesColumnVector texts = (BytesColumnVector) vector;
      if (texts.length[row] > 0) {
        return value.parse(
            texts.vector[row],
            texts.start[row],
            texts.start[row] + texts.length[row],
            ColumnType.STRING);
      }
      ((StringValue) value).set("");
    } else if (vector instanceof DoubleColumnVector) {
      ((DoubleValue) value).set(((DoubleColumnVector) vector).vector[row]);
    } else if (vector instanceof DecimalColumnVector) {
      readDecimal(((DecimalColumnVector) vector).vector[row], (DecimalValue) value);
    } else if (vector instanceof TimestampColumnVector) {
      TimestampColumnVector times = (TimestampColumnVector) vector;
      return Stored.setInstant(Math.floorDiv(times.time[row], 1000), times.nanos[row], value);
    } else {
      return JsonBuilder.set(value, out -> writeJson(stored, vector, row, out));
    }
    return true;
  }

  private static void readDecimal(HiveDecimalWritable number, DecimalValue value) {
    if (number.precision() - number.scale() + value.scale() <= DIGITS_OF_LONG
        && value.scale() < DIGITS_OF_LONG) {
      value.setUnscaled(number.serialize64(value.scale()));
    } else {
      value.set(number.getHiveDecimal().bigDecimalValue());
    }
  }

  private static boolean writeJson(
      TypeDescription stored, ColumnVector vector, int batchRow, JsonGenerator out)
      throws IOException {
    int row = vector.isRepeating ? 0 : batchRow;
    if (stored.getCategory().isPrimitive() || (!vector.noNulls && vector.isNull[row])) {
      Value leaf = typeOf(stored, ColumnType.STRING).newValue();
      boolean fits = read(stored, vector, row, leaf);
      JsonBuilder.write(leaf, out);
      return fits;
    }
    List<TypeDescription> children = stored.getChildren();
    if (vector instanceof UnionColumnVector) {
      int tag = ((UnionColumnVector) vector).tags[row];
      return writeJson(children.get(tag), ((UnionColumnVector) vector).fields[tag], row, out);
    }
    boolean fits = true;
    if (vector instanceof ListColumnVector) {
      ListColumnVector list = (ListColumnVector) vector;
      out.writeStartArray();
      for (int item = 0; item < list.lengths[row]; item++) {
        fits &= writeJson(children.get(0), list.child, (int) list.offsets[row] + item, out);
      }
      out.writeEndArray();
      return fits;
    }
    out.writeStartObject();
    if (vector instanceof MapColumnVector) {
      fits = writeEntries(children, (MapColumnVector) vector, row, out);
    } else {
      for (int field = 0; field < children.size(); field++) {
        out.writeFieldName(stored.getFieldNames().get(field));
        fits &=
            writeJson(children.get(field), ((StructColumnVector) vector).fields[field], row, out);
      }
    }
    out.writeEndObject();
    return fits;
  }

  private static boolean writeEntries(
      List<TypeDescription> types, MapColumnVector map, int row, JsonGenerator out)
      throws IOException {
    boolean fits = true;
    Value key = typeOf(types.get(0), ColumnType.STRING).newValue();
    for (int item = 0; item < map.lengths[row]; item++) {
      int entry = (int) map.offsets[row] + item;
      fits &= read(types.get(0), map.keys, entry, key);
      out.writeFieldName(key.isNull() ? "null" : Stored.text(key));
      fits &= writeJson(types.get(1), map.values, entry, out);
    }
    return fits;
  }
}
