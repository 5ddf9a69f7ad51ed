package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.Syntax;
import dev.millrace.runtime.io.text.TextOutput;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Writes delimited rows, with quotes wherever a value would otherwise not read back. */
final class CsvWriter implements RowWriter {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH = ONES << 7;

  private final Dialect dialect;
  private final List<Column> columns;
  private final Spelling spelling;
  private final TextOutput output;
  private final ByteSink out;
  private final byte[] separator;
  private final byte[] nullText;
  private final long separators;
  private final long quotes;

  /** For each column, whether its text can never need quotes. */
  private final boolean[] isSafe;

  private final ByteSink scratch = new ByteSink();

  CsvWriter(Dialect dialect, List<Column> columns, OutputStream stream) throws IOException {
    this.dialect = dialect;
    this.columns = columns;
    spelling = dialect.newSpelling();
    output = new TextOutput(dialect.layout, stream);
    out = output.buffer();
    separator = dialect.separators.get(0).getBytes(StandardCharsets.UTF_8);
    nullText = spelling.nullText();
    separators = (separator[0] & 0xFF) * ONES;
    quotes = (dialect.quote & 0xFF) * ONES;

    boolean isUsualSyntax =
        ",;\t|\1".indexOf(separator[0]) >= 0
            && (dialect.quote == '"' || dialect.quote == Syntax.NO_QUOTE)
            && (nullText.length == 0 || nullText[0] == '\\');
    isSafe = new boolean[columns.size()];
    for (int index = 0; index < isSafe.length; index++) {
      ColumnType type = columns.get(index).type();
      isSafe[index] =
          isUsualSyntax && type.kind() != ColumnType.Kind.STRING && spelling.isUsual(type);
    }
    if (dialect.isForSpreadsheet) {
      output.writeByteOrderMark();
    }
    if (dialect.hasHeader) {
      writeHeader();
    }
  }

  private void writeHeader() throws IOException {
    StringValue name = new StringValue();
    for (int index = 0; index < columns.size(); index++) {
      if (index > 0) {
        writeSeparator();
      }
      name.set(columns.get(index).name());
      writeCarefully(name, index);
    }
    output.endRow();
  }

  @Override
  public void write(Row row) throws IOException {
    for (int index = 0; index < isSafe.length; index++) {
      if (index > 0) {
        writeSeparator();
      }
      Value value = row.value(index);
      if (value.isNull()) {
        out.write(nullText, 0, nullText.length);
      } else if (isSafe[index]) {
        value.format(out);
      } else if (!(value instanceof StringValue
          && !dialect.isForSpreadsheet
          && copyIfPlain((StringValue) value))) {
        writeCarefully(value, index);
      }
    }
    output.endRow();
  }

  private void writeSeparator() {
    if (separator.length == 1) {
      out.writeByte(separator[0]);
    } else {
      out.write(separator, 0, separator.length);
    }
  }

  /**
   * Copies a string a word at a time, and keeps the copy unless a byte in it needs a closer look.
   */
  private boolean copyIfPlain(StringValue text) {
    byte[] source = text.bytes();
    int from = text.offset();
    int length = text.length();
    if (length == 0
        || from + length + Long.BYTES > source.length
        || (length == nullText.length && source[from] == nullText[0])
        || source[from] == (byte) 0xEF) {
      return false;
    }
    byte[] target = out.reserve(length);
    int at = out.length();
    long found = 0;
    int done = 0;
    for (; done + Long.BYTES < length; done += Long.BYTES) {
      long word = Words.little(source, from + done);
      Words.putLittle(target, at + done, word);
      found |= special(word);
    }
    long word = Words.little(source, from + done);
    Words.putLittle(target, at + done, word);
    if ((found | special(word) << (Long.SIZE - Byte.SIZE * (length - done))) != 0) {
      return false;
    }
    out.setLength(at + length);
    return true;
  }

  /**
   * Sets the high bit of the first byte that is a separator, a quote or at most a carriage return.
   */
  private long special(long word) {
    long separator = word ^ separators;
    long quote = word ^ quotes;
    return (((separator - ONES) & ~separator)
            | ((quote - ONES) & ~quote)
            | ((word - ('\r' + 1) * ONES) & ~word))
        & HIGH;
  }

  private void writeCarefully(Value value, int column) {
    scratch.setLength(0);
    if (value instanceof StringValue) {
      StringValue text = (StringValue) value;
      if (dialect.isForSpreadsheet
          && Dialect.looksLikeFormula(text.bytes(), text.offset(), text.offset() + text.length())) {
        scratch.writeByte('\'');
      }
      text.format(scratch);
    } else {
      spelling.format(value, columns.get(column).type(), scratch);
    }
    byte[] bytes = scratch.bytes();
    int length = scratch.length();
    if (!needsQuotes(bytes, length)) {
      out.write(bytes, 0, length);
      return;
    }
    if (dialect.quote == Syntax.NO_QUOTE) {
      throw new MillraceException(
          "column "
              + columns.get(column).name()
              + ": "
              + Misfit.show(new String(bytes, 0, length, StandardCharsets.UTF_8))
              + " would not read back without quotes, as it holds the separator or a line break, or is the text for null; use "
              + dialect.format
              + "(quote: \"\\\"\")");
    }
    out.writeByte(dialect.quote);
    for (int at = 0; at < length; at++) {
      if (bytes[at] == dialect.quote) {
        out.writeByte(dialect.quote);
      }
      out.writeByte(bytes[at]);
    }
    out.writeByte(dialect.quote);
  }

  private boolean needsQuotes(byte[] bytes, int length) {
    boolean canQuote = dialect.quote != Syntax.NO_QUOTE;
    if (Arrays.equals(bytes, 0, length, nullText, 0, nullText.length)
        || (canQuote && (length == 0 || Preamble.byteOrderMark(bytes) > 0))) {
      return true;
    }
    for (int at = 0; at < length; at++) {
      // A value that ends with the start of a long separator would run into the real one.
      int overlap = Math.min(separator.length, length - at);
      if (bytes[at] == dialect.quote
          || bytes[at] == '\n'
          || bytes[at] == '\r'
          || (bytes[at] == separator[0]
              && Arrays.equals(bytes, at, at + overlap, separator, 0, overlap))) {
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
