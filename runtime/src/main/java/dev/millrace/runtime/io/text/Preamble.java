package dev.millrace.runtime.io.text;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What the opening of a text file tells about the rest. */
public final class Preamble {
  final Syntax syntax;
  final int length;
  final int fields;
  final byte @Nullable [] signature;

  /**
   * Describes a file's opening.
   *
   * @param length the bytes before the first row: a byte-order mark, titles and the header
   * @param fields the number of fields in a row
   * @param signature bytes such that any file which starts with them has this preamble, if known
   */
  public Preamble(Syntax syntax, int length, int fields, byte @Nullable [] signature) {
    this.syntax = syntax;
    this.length = length;
    this.fields = fields;
    this.signature = signature;
  }

  /** The text between fields. */
  public String separator() {
    return new String(syntax.separator, StandardCharsets.UTF_8);
  }

  /** Returns the preamble of a file of one row a line. */
  public static Preamble ofLines(byte[] opening) {
    return new Preamble(Syntax.LINES, byteOrderMark(opening), 1, null);
  }

  /** Returns the length of the byte-order mark that a text starts with, or zero. */
  public static int byteOrderMark(byte[] text) {
    return text.length >= 3
            && text[0] == (byte) 0xEF
            && text[1] == (byte) 0xBB
            && text[2] == (byte) 0xBF
        ? 3
        : 0;
  }
}
