package dev.millrace.formats.avro;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.avro.JsonProperties;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.SchemaParseException;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.Encoder;

/** Writes an Avro container file, with Snappy unless another compression is asked for. */
final class AvroWriter implements RowWriter {
  private final DataFileWriter<Row> writer;

  AvroWriter(Layout layout, List<Column> columns, OutputStream out) throws IOException {
    List<Schema.Field> fields = new ArrayList<>();
    columns.forEach(column -> fields.add(field(column)));
    writer = new DataFileWriter<>(new Records(columns));
    writer.setCodec(codec(layout.option("compression", "snappy")));
    writer.create(Schema.createRecord("Row", null, "millrace", false, fields), out);
  }

  private static CodecFactory codec(String name) {
    return CodecFactory.fromString(
        Map.of("none", "null", "gzip", "deflate", "zstd", "zstandard").getOrDefault(name, name));
  }

  private static Schema.Field field(Column column) {
    try {
      return new Schema.Field(
          column.name(),
          Schema.createUnion(Schema.create(Schema.Type.NULL), schemaOf(column.type())),
          null,
          JsonProperties.NULL_VALUE);
    } catch (SchemaParseException e) {
      throw new MillraceException(
          "column "
              + column.name()
              + ": an Avro name has only letters, digits and _, and starts with no digit; rename the column",
          e);
    }
  }

  private static Schema schemaOf(ColumnType type) {
    switch (type.kind()) {
      case DATE:
        return LogicalTypes.date().addToSchema(Schema.create(Schema.Type.INT));
      case TIMESTAMP:
        return LogicalTypes.localTimestampMicros().addToSchema(Schema.create(Schema.Type.LONG));
      case DECIMAL:
        return LogicalTypes.decimal(type.precision(), type.scale())
            .addToSchema(Schema.create(Schema.Type.BYTES));
      default:
        return Schema.create(Schema.Type.valueOf(type.kind().name()));
    }
  }

  @Override
  public void write(Row row) throws IOException {
    writer.append(row);
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }

  private static final class Records implements DatumWriter<Row> {
    private final byte[][] digits;

    Records(List<Column> columns) {
      digits =
          columns.stream()
              .map(column -> new byte[Stored.bytesOfDecimal(column.type().precision())])
              .toArray(byte[][]::new);
    }

    @Override
    public void setSchema(Schema schema) {}

    @Override
    public void write(Row row, Encoder out) throws IOException {
      for (int index = 0; index < digits.length; index++) {
        Value value = row.value(index);
        out.writeIndex(value.isNull() ? 0 : 1);
        if (value.isNull()) {
          out.writeNull();
        } else if (value instanceof StringValue) {
          StringValue text = (StringValue) value;
          out.writeBytes(text.bytes(), text.offset(), text.length());
        } else if (value instanceof DecimalValue) {
          out.writeBytes(Stored.digitsOf((DecimalValue) value, digits[index]));
        } else if (value instanceof DoubleValue) {
          out.writeDouble(((DoubleValue) value).get());
        } else if (value instanceof BooleanValue) {
          out.writeBoolean(((BooleanValue) value).isTrue());
        } else {
          out.writeLong(((OrdinalValue) value).get()); // An int is encoded as a long is.
        }
      }
    }
  }
}
