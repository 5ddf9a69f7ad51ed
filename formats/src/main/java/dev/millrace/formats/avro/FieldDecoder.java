package dev.millrace.formats.avro;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.millrace.formats.stored.JsonBuilder;
import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/** Decodes the values of one Avro schema straight into a value; nested ones as JSON text. */
final class FieldDecoder {
  final ColumnType type;

  private final Schema schema;
  private final String logical;
  private final int scale;

  /** For a union, its branches' decoders. */
  private final List<FieldDecoder> branches = new ArrayList<>();

  private final IdentityHashMap<Schema, FieldDecoder> nested = new IdentityHashMap<>();
  private Utf8 bytes = new Utf8();

  FieldDecoder(Schema schema, @Nullable ColumnType declared) {
    this.schema = schema;
    LogicalType logicalType = schema.getLogicalType();
    logical =
        logicalType != null
            ? logicalType.getName()
            : Objects.toString(
                schema.getType() == Schema.Type.LONG ? schema.getProp("logicalType") : null, "");
    scale =
        logicalType instanceof LogicalTypes.Decimal
            ? ((LogicalTypes.Decimal) logicalType).getScale()
            : 0;
    Set<ColumnType> kinds = new HashSet<>();
    if (schema.isUnion()) {
      for (Schema branch : schema.getTypes()) {
        branches.add(new FieldDecoder(branch, declared));
        if (branch.getType() != Schema.Type.NULL) {
          kinds.add(branches.get(branches.size() - 1).type);
        }
      }
    }
    type = kinds.size() == 1 ? kinds.iterator().next() : simpleType(declared);
  }

  private ColumnType simpleType(@Nullable ColumnType declared) {
    if (logical.equals("decimal")) {
      return Stored.decimalType(
          ((LogicalTypes.Decimal) schema.getLogicalType()).getPrecision(), scale);
    } else if (logical.equals("date")) {
      return ColumnType.DATE;
    } else if (logical.contains("timestamp-")) {
      return Stored.nanosecondType(declared);
    }
    switch (logical.startsWith("time-") ? Schema.Type.STRING : schema.getType()) {
      case BOOLEAN:
        return ColumnType.BOOLEAN;
      case INT:
        return ColumnType.INT;
      case LONG:
        return ColumnType.LONG;
      case FLOAT:
      case DOUBLE:
        return ColumnType.DOUBLE;
      default:
        return ColumnType.STRING;
    }
  }

  /** Fills a value of this decoder's type, and returns whether that holds what is stored. */
  boolean read(Decoder in, Value value) throws IOException {
    switch (schema.getType()) {
      case UNION:
        return readBranch(branches.get(in.readIndex()), in, value);
      case NULL:
        value.setNull();
        return true;
      case BOOLEAN:
        ((BooleanValue) value).set(in.readBoolean());
        return true;
      case INT:
      case LONG:
        return setNumber(in.readLong(), value);
      case FLOAT:
      case DOUBLE:
        ((DoubleValue) value)
            .set(schema.getType() == Schema.Type.FLOAT ? in.readFloat() : in.readDouble());
        return true;
      case ENUM:
        ((StringValue) value).set(schema.getEnumSymbols().get(in.readEnum()));
        return true;
      case STRING:
      case BYTES: // They are encoded alike, and this way reuses an array.
        bytes = in.readString(bytes);
        return setBytes(value);
      case FIXED:
        in.readFixed(
            bytes.setByteLength(schema.getFixedSize()).getBytes(), 0, schema.getFixedSize());
        return setBytes(value);
      default:
        return JsonBuilder.set(value, out -> writeJson(schema, in, out));
    }
  }

  private boolean readBranch(FieldDecoder branch, Decoder in, Value value) throws IOException {
    if (branch.type.kind() == type.kind() || branch.schema.getType() == Schema.Type.NULL) {
      return branch.read(in, value);
    }
    Value own = branch.type.newValue();
    boolean fits = branch.read(in, own);
    ((StringValue) value).set(fits ? Stored.text(own) : "");
    return fits;
  }

  private boolean setNumber(long number, Value value) {
    if (value instanceof LongValue) {
      ((LongValue) value).set(number);
      return true;
    }
    if (value instanceof DateValue) {
      return Stored.setDate(number, value);
    }
    long unitsASecond =
        logical.endsWith("millis") ? 1000 : logical.endsWith("micros") ? 1_000_000 : 1_000_000_000;
    return logical.startsWith("time-")
        ? Stored.setTimeOfDay(number, unitsASecond, value)
        : Stored.setTime(number, unitsASecond, value);
  }

  private boolean setBytes(Value value) {
    if (logical.equals("decimal")) {
      Stored.setDecimal(bytes.getBytes(), 0, bytes.getByteLength(), scale, value);
      return true;
    }
    return value.parse(bytes.getBytes(), 0, bytes.getByteLength(), type);
  }

  /** It follows the data rather than the schema, which may refer to itself. */
  private boolean writeJson(Schema part, Decoder in, JsonGenerator out) throws IOException {
    boolean fits = true;
    switch (part.getType()) {
      case UNION:
        return writeJson(part.getTypes().get(in.readIndex()), in, out);
      case RECORD:
        out.writeStartObject();
        for (Schema.Field field : part.getFields()) {
          out.writeFieldName(field.name());
          fits &= writeJson(field.schema(), in, out);
        }
        out.writeEndObject();
        return fits;
      case ARRAY:
        out.writeStartArray();
        for (long left = in.readArrayStart();
            left > 0;
            left = left > 1 ? left - 1 : in.arrayNext()) {
          fits &= writeJson(part.getElementType(), in, out);
        }
        out.writeEndArray();
        return fits;
      case MAP:
        out.writeStartObject();
        for (long left = in.readMapStart(); left > 0; left = left > 1 ? left - 1 : in.mapNext()) {
          out.writeFieldName(in.readString());
          fits &= writeJson(part.getValueType(), in, out);
        }
        out.writeEndObject();
        return fits;
      default:
        FieldDecoder decoder =
            nested.computeIfAbsent(part, unused -> new FieldDecoder(part, ColumnType.STRING));
        Value leaf = decoder.type.newValue();
        fits = decoder.read(in, leaf);
        JsonBuilder.write(leaf, out);
        return fits;
    }
  }
}
