package dev.millrace.runtime.io.text;

import java.nio.charset.StandardCharsets;

/** The bytes that divide a text into rows and fields. */
public final class Syntax {
  /** The quote of a text without quoting. It equals no byte. */
  public static final int NO_QUOTE = 256;

  /** Rows of one field each. */
  public static final Syntax LINES = new Syntax("\n", NO_QUOTE, '\n');

  final byte[] separator;
  final int quote;
  final byte lineEnd;

  /** Creates a syntax. The quote is ASCII or {@link #NO_QUOTE}; the line end is LF or CR. */
  public Syntax(String separator, int quote, char lineEnd) {
    this.separator = separator.getBytes(StandardCharsets.UTF_8);
    this.quote = quote;
    this.lineEnd = (byte) lineEnd;
  }
}
