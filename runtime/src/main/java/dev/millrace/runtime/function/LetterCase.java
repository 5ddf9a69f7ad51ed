package dev.millrace.runtime.function;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.value.StringValue;

/** Changes case one code point at a time, so that neither locale nor neighbours matter. */
final class LetterCase {
  private static final int SHARP_S = 0xDF;
  private static final int CAPITAL_SHARP_S = 0x1E9E;

  private LetterCase() {}

  static StringValue change(StringValue text, boolean toUpper) {
    if (text.isNull()) {
      return text;
    }
    return Texts.isAscii(text) ? changeAscii(text, toUpper) : changeAny(text.text(), toUpper);
  }

  private static StringValue changeAscii(StringValue text, boolean toUpper) {
    ByteSink out = new ByteSink(text.length());
    text.format(out);
    byte[] bytes = out.bytes();
    int first = toUpper ? 'a' : 'A';
    for (int at = 0; at < text.length(); at++) {
      bytes[at] ^= (byte) ((char) (bytes[at] - first) < 26 ? 0x20 : 0);
    }
    return Texts.of(out);
  }

  private static StringValue changeAny(String text, boolean toUpper) {
    StringBuilder changed = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int letter = text.codePointAt(at);
      changed.appendCodePoint(toUpper ? upper(letter) : Character.toLowerCase(letter));
    }
    return StringValue.of(changed.toString());
  }

  private static int upper(int letter) {
    return letter == SHARP_S ? CAPITAL_SHARP_S : Character.toUpperCase(letter);
  }
}
