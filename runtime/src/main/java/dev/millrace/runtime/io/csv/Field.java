package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.text.RowScanner;
import java.nio.charset.StandardCharsets;

/** The text of one field of the current row, without its quotes. */
final class Field {
  private final Dialect dialect;
  private final ByteSink unescaped = new ByteSink(0);

  byte[] bytes = unescaped.bytes();
  int from;
  int to;
  boolean isQuoted;

  Field(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Takes a field of a row that is not malformed. */
  Field read(RowScanner rows, int position) {
    if (bytes != rows.bytes()) { // Storing a reference costs more than testing it.
      bytes = rows.bytes();
    }
    from = rows.from(position);
    to = rows.to(position);
    isQuoted = bytes[from] == dialect.quote;
    if (isQuoted) {
      from++;
      do {
        to--;
      } while (bytes[to] != dialect.quote);
      if (rows.mayHaveDoubledQuote()) {
        unescape();
      }
    }
    if (dialect.isForSpreadsheet
        && from < to
        && bytes[from] == '\''
        && Dialect.looksLikeFormula(bytes, from, to)) {
      from++;
    }
    return this;
  }

  private void unescape() {
    int at = from;
    while (at < to && bytes[at] != dialect.quote) {
      at++;
    }
    if (at == to) {
      return;
    }
    byte[] plain = unescaped.reserve(to - from);
    int length = 0;
    for (at = from; at < to; at += bytes[at] == dialect.quote ? 2 : 1) {
      plain[length++] = bytes[at];
    }
    bytes = plain;
    from = 0;
    to = length;
  }

  /**
   * Whether this is {@code ""}, in a row that could have shown a null by leaving out the quotes.
   */
  boolean isEmptyString(RowScanner rows) {
    if (!isQuoted || from < to) {
      return false;
    }
    for (int position = 0; position < rows.fields(); position++) {
      if (rows.bytes()[rows.from(position)] != dialect.quote) {
        return true;
      }
    }
    return false;
  }

  String text() {
    return new String(bytes, from, to - from, StandardCharsets.UTF_8);
  }
}
