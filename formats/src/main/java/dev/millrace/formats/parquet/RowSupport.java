package dev.millrace.formats.parquet;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Maps columns to Parquet's types, and passes rows to the library. */
final class RowSupport extends WriteSupport<Row> {
  private static final int DIGITS_OF_INT = 9;
  private static final int DIGITS_OF_LONG = 18;

  private final PrimitiveType[] fields;
  private final byte[][] digits;
  private @Nullable RecordConsumer consumer;

  RowSupport(List<Column> columns) {
    fields =
        columns.stream()
            .map(column -> typeOf(column.type()).named(column.name()))
            .toArray(PrimitiveType[]::new);
    digits =
        Arrays.stream(fields).map(field -> new byte[field.getTypeLength()]).toArray(byte[][]::new);
  }

  private static Types.PrimitiveBuilder<PrimitiveType> typeOf(ColumnType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return Types.optional(PrimitiveTypeName.BOOLEAN);
      case INT:
        return Types.optional(PrimitiveTypeName.INT32);
      case LONG:
        return Types.optional(PrimitiveTypeName.INT64);
      case DOUBLE:
        return Types.optional(PrimitiveTypeName.DOUBLE);
      case DATE:
        return Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
      case TIMESTAMP:
        return Types.optional(PrimitiveTypeName.INT64)
            .as(LogicalTypeAnnotation.timestampType(false, LogicalTypeAnnotation.TimeUnit.MICROS));
      case DECIMAL:
        return storageOf(type.precision())
            .as(LogicalTypeAnnotation.decimalType(type.scale(), type.precision()));
      default:
        return Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
    }
  }

  private static Types.PrimitiveBuilder<PrimitiveType> storageOf(int precision) {
    return precision > DIGITS_OF_LONG
        ? Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
            .length(Stored.bytesOfDecimal(precision))
        : Types.optional(
            precision > DIGITS_OF_INT ? PrimitiveTypeName.INT64 : PrimitiveTypeName.INT32);
  }

  @Override
  @SuppressWarnings("deprecation") // It is abstract, and its successor calls it.
  public WriteContext init(Configuration conf) {
    return new WriteContext(new MessageType("millrace", fields), Map.of());
  }

  @Override
  public void prepareForWrite(RecordConsumer recordConsumer) {
    consumer = recordConsumer;
  }

  @Override
  public void write(Row row) {
    RecordConsumer out = Objects.requireNonNull(consumer);
    out.startMessage();
    for (int index = 0; index < fields.length; index++) {
      Value value = row.value(index);
      if (!value.isNull()) {
        out.startField(fields[index].getName(), index);
        add(out, index, value);
        out.endField(fields[index].getName(), index);
      }
    }
    out.endMessage();
  }

  private void add(RecordConsumer out, int index, Value value) {
    switch (fields[index].getPrimitiveTypeName()) {
      case BOOLEAN:
        out.addBoolean(((BooleanValue) value).isTrue());
        break;
      case INT32:
        out.addInteger(Math.toIntExact(number(value)));
        break;
      case INT64:
        out.addLong(number(value));
        break;
      case DOUBLE:
        out.addDouble(((DoubleValue) value).get());
        break;
      case BINARY:
        StringValue text = (StringValue) value;
        out.addBinary(Binary.fromReusedByteArray(text.bytes(), text.offset(), text.length()));
        break;
      default:
        out.addBinary(
            Binary.fromReusedByteArray(Stored.digitsOf((DecimalValue) value, digits[index])));
    }
  }

  private static long number(Value value) {
    return value instanceof DecimalValue
        ? ((DecimalValue) value).unscaled()
        : ((OrdinalValue) value).get();
  }
}
