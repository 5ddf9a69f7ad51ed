package dev.millrace.runtime.io.text;

import dev.millrace.runtime.value.ColumnType;

/** The shape of a number's text, and whether a numeric type would keep all that it says. */
final class Numeral {
  private static final int DIGITS_OF_WHOLE_DOUBLE = 15;
  private static final int DIGITS_OF_PRINTED_DOUBLE = 17;

  int wholeDigits;
  int scale;
  boolean hasExponent;
  private int significantDigits;

  /** Whether a number of this type, which has read the text, lost nothing of it. */
  static boolean isKeptBy(ColumnType type, byte[] bytes, int from, int to, byte mark) {
    Numeral numeral = new Numeral();
    int first = Spaces.skip(bytes, from, to);
    int end = Spaces.skipBack(bytes, first, to);
    boolean isDouble = type.kind() == ColumnType.Kind.DOUBLE;
    return numeral.read(bytes, first, end, mark)
        ? !isDouble || numeral.fitsDouble()
        : isDouble && bytes[end - 1] > '9';
  }

  /**
   * Reads a number, unless it is written as a code may be: {@code 007}, {@code +49}, {@code 1E5}.
   */
  boolean read(byte[] bytes, int from, int to, byte mark) {
    int first = from < to && bytes[from] == '-' ? from + 1 : from;
    int at = skipDigits(bytes, first, to);
    wholeDigits = at - first;
    scale = 0;
    if (at < to && bytes[at] == mark) {
      scale = skipDigits(bytes, at + 1, to) - at - 1;
      at += scale == 0 ? 0 : scale + 1;
    }
    if (wholeDigits + scale == 0 || (wholeDigits > 1 && bytes[first] == '0')) {
      return false;
    }
    significantDigits = wholeDigits + scale;
    for (int zero = first; zero < at && (bytes[zero] == '0' || bytes[zero] == mark); zero++) {
      significantDigits -= bytes[zero] == '0' ? 1 : 0;
    }
    hasExponent = at < to;
    return !hasExponent || isExponent(bytes, at, to);
  }

  private boolean isExponent(byte[] bytes, int from, int to) {
    boolean isSigned = from + 1 < to && (bytes[from + 1] == '+' || bytes[from + 1] == '-');
    int digits = from + (isSigned ? 2 : 1);
    return (bytes[from] | 0x20) == 'e'
        && (isSigned || scale > 0)
        && digits < to
        && skipDigits(bytes, digits, to) == to;
  }

  boolean fitsDouble() {
    return hasExponent
        || significantDigits <= (scale == 0 ? DIGITS_OF_WHOLE_DOUBLE : DIGITS_OF_PRINTED_DOUBLE);
  }

  private static int skipDigits(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at;
  }
}
