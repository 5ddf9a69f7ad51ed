package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.RowScanner;
import dev.millrace.runtime.io.text.Syntax;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The first rows of a file, as each possible separator divides them. */
final class Opening {
  /** A header is among this many opening rows that are not blank. */
  static final int HEADER_ROWS = 20;

  /** One row that is not blank. */
  static final class Line {
    final List<String> cells = new ArrayList<>();
    final String text;
    final long number;
    final int end;

    private Line(RowScanner rows, Field field, int length) {
      for (int position = 0; position < rows.fields(); position++) {
        cells.add(field.read(rows, position).text().strip());
      }
      text = rows.text();
      number = rows.linesBefore() + 1;
      end = (int) Math.min(length, rows.endOffset());
    }
  }

  final DataFile file;
  private final Dialect dialect;
  private final byte[] bytes;
  private final char lineEnd;

  Opening(Dialect dialect, DataFile file, byte[] bytes) {
    this.dialect = dialect;
    this.file = file;
    this.bytes = bytes;
    this.lineEnd = lineEnd();
  }

  /** Spreadsheets on the Mac can save rows that end in a lone carriage return. */
  private char lineEnd() {
    boolean inQuotes = false;
    boolean sawCarriageReturn = false;
    for (byte unit : bytes) {
      inQuotes ^= unit == dialect.quote;
      if (unit == '\n' && !inQuotes) {
        return '\n';
      }
      if (sawCarriageReturn && unit != '\r') {
        break;
      }
      sawCarriageReturn = unit == '\r' && !inQuotes;
    }
    return sawCarriageReturn ? '\r' : '\n';
  }

  /** Returns up to {@code count} rows, stopping after the first that passes {@code isLast}. */
  List<Line> lines(String separator, int count, Predicate<Line> isLast) throws IOException {
    RowScanner rows = new RowScanner(RowScanner.SMALL_CHUNK, bytes.length + 1);
    rows.open(new ByteArrayInputStream(bytes), bytes.length)
        .start(syntax(separator), Preamble.byteOrderMark(bytes));
    Field field = new Field(dialect);
    List<Line> lines = new ArrayList<>();
    while (lines.size() < count && rows.next()) {
      if (!rows.isBlank()) {
        Line line = new Line(rows, field, bytes.length);
        lines.add(line);
        if (isLast.test(line)) {
          break;
        }
      }
    }
    return lines;
  }

  private Syntax syntax(String separator) {
    return new Syntax(separator, dialect.quote, lineEnd);
  }

  /** The preamble that ends with this header. */
  Preamble after(Line header, String separator) {
    boolean isRepeatable = bytes[header.end - 1] == '\n';
    return new Preamble(
        syntax(separator),
        header.end,
        header.cells.size(),
        isRepeatable ? Arrays.copyOf(bytes, header.end) : null);
  }

  Preamble withoutHeader(String separator, int fields) {
    return new Preamble(syntax(separator), Preamble.byteOrderMark(bytes), fields, null);
  }

  /** The preamble of a blank file, which has no rows. */
  Preamble allSkipped() {
    return new Preamble(syntax(dialect.separators.get(0)), bytes.length, 1, null);
  }

  /** Whether there is nothing but white space. */
  boolean isBlank() {
    for (int at = Preamble.byteOrderMark(bytes); at < bytes.length; at++) {
      if (!Character.isWhitespace(bytes[at])) {
        return false;
      }
    }
    return true;
  }

  /** Says what the file is, if its first bytes show that it is not text as stated. */
  @Nullable String otherKind() {
    String head = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
    if (head.startsWith("\377\376") || head.startsWith("\376\377")) {
      return "the file is UTF-16; read it with " + dialect.format + "(encoding: \"UTF-16\")";
    }
    if (head.startsWith("\037\213")) {
      return "the file is compressed with gzip, so its name must end in .gz";
    }
    if (head.equals("PK\3\4") || head.equals("\320\317\021\340")) {
      return "the file is a workbook or a zip archive; save or unpack it as CSV";
    }
    return null;
  }

  /** Whether the text up to the end of this row is text in the stated encoding. */
  boolean isText(Line line) {
    return Utf8.isValid(bytes, 0, line.end) && line.text.indexOf(0) < 0;
  }

  String encodingHint() {
    return "the file is not in "
        + dialect.layout.option("encoding", "UTF-8")
        + "; name its encoding, as in "
        + dialect.format
        + "(encoding: \"windows-1252\"), \"GBK\" or \"UTF-16LE\"";
  }
}
