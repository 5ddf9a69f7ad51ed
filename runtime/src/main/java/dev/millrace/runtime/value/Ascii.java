package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import java.nio.charset.StandardCharsets;

/** Helpers for the text forms of values, which are all ASCII. */
final class Ascii {
  private Ascii() {}

  /** The index of the first byte that is not a space or tab. */
  static int trimStart(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The index after the last byte that is not a space or tab. */
  static int trimEnd(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && isSpace(bytes[at - 1])) {
      at--;
    }
    return at;
  }

  private static boolean isSpace(byte unit) {
    return unit == ' ' || unit == '\t';
  }

  static int skipSign(byte[] bytes, int from, int to) {
    return from < to && (bytes[from] == '-' || bytes[from] == '+') ? from + 1 : from;
  }

  /** Whether the range spells a word of lower-case letters, in any case. */
  static boolean spells(byte[] bytes, int from, int to, String word) {
    if (to - from != word.length()) {
      return false;
    }
    for (int index = 0; index < word.length(); index++) {
      if ((bytes[from + index] | 0x20) != word.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
  }

  static void write(ByteSink out, String text) {
    for (int index = 0; index < text.length(); index++) {
      out.writeByte(text.charAt(index));
    }
  }
}
