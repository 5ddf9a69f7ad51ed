package dev.millrace.formats.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.millrace.formats.stored.JsonBuilder;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextOutput;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes one object a line, with every column as a member. */
final class JsonWriter implements RowWriter {
  private static final byte[] NULL = "null".getBytes(StandardCharsets.UTF_8);

  private final TextOutput output;
  private final ByteSink out;
  private final Spelling spelling;
  private final List<Column> columns;
  private final byte[][] names;

  JsonWriter(TextOutput output, Spelling spelling, List<Column> columns) {
    this.output = output;
    this.out = output.buffer();
    this.spelling = spelling;
    this.columns = columns;
    names = new byte[columns.size()][];
    for (int index = 0; index < names.length; index++) {
      String name =
          new String(JsonStringEncoder.getInstance().quoteAsString(columns.get(index).name()));
      names[index] = ((index == 0 ? "\"" : ",\"") + name + "\":").getBytes(StandardCharsets.UTF_8);
    }
  }

  @Override
  public void write(Row row) throws IOException {
    out.writeByte('{');
    for (int index = 0; index < names.length; index++) {
      out.write(names[index], 0, names[index].length);
      Value value = row.value(index);
      if (value.isNull()) {
        out.write(NULL, 0, NULL.length);
      } else if (JsonBuilder.isBare(value)) {
        value.format(out);
      } else {
        writeString(value, columns.get(index).type());
      }
    }
    out.writeByte('}');
    output.endRow();
  }

  private void writeString(Value value, ColumnType type) {
    out.writeByte('"');
    int from = out.length();
    spelling.format(value, type, out);
    if (needsEscapes(out.bytes(), from, out.length())) {
      String text = new String(out.bytes(), from, out.length() - from, StandardCharsets.UTF_8);
      byte[] escaped = JsonStringEncoder.getInstance().quoteAsUTF8(text);
      out.setLength(from);
      out.write(escaped, 0, escaped.length);
    }
    out.writeByte('"');
  }

  private static boolean needsEscapes(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if ((bytes[at] & 0xFF) < ' ' || bytes[at] == '"' || bytes[at] == '\\') {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() throws IOException {
    output.close();
  }
}
