package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;

/** The text form of doubles. */
final class DoubleText {
  private static final double LOWEST_PLAIN = 1e-7;
  private static final double HIGHEST_PLAIN = 1e21;

  private DoubleText() {}

  static boolean parse(byte[] bytes, int paddedFrom, int paddedTo, DoubleValue target) {
    int from = Ascii.trimStart(bytes, paddedFrom, paddedTo);
    int to = Ascii.trimEnd(bytes, from, paddedTo);
    int first = Ascii.skipSign(bytes, from, to);
    long digits = 0;
    int point = -1;
    for (int at = first; at < to; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9 && digits < Long.MAX_VALUE / 10) {
        digits = digits * 10 + digit;
      } else if (bytes[at] == '.' && point < 0 && to - first > 1) {
        point = at;
      } else {
        return parseAnyForm(bytes, from, to, target);
      }
    }
    if (first == to) {
      return false;
    }
    double magnitude = NearestDouble.of(digits, point < 0 ? 0 : to - point - 1);
    target.set(bytes[from] == '-' ? -magnitude : magnitude);
    return true;
  }

  private static boolean parseAnyForm(byte[] bytes, int from, int to, DoubleValue target) {
    if (isNumeral(bytes, from, to)) {
      target.set(Double.parseDouble(Ascii.text(bytes, from, to)));
      return Double.isFinite(target.value);
    }
    int first = Ascii.skipSign(bytes, from, to);
    if (Ascii.spells(bytes, first, to, "inf") || Ascii.spells(bytes, first, to, "infinity")) {
      target.set(bytes[from] == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
      return true;
    }
    target.set(Double.NaN);
    return Ascii.spells(bytes, first, to, "nan");
  }

  /** Whether the range is a sign, digits, a point and an exponent, of which only digits must be. */
  static boolean isNumeral(byte[] bytes, int from, int to) {
    int first = Ascii.skipSign(bytes, from, to);
    int at = Digits.end(bytes, first, to);
    boolean hasPoint = at < to && bytes[at] == '.';
    if (hasPoint) {
      at = Digits.end(bytes, at + 1, to);
    }
    if (at - first == (hasPoint ? 1 : 0)) {
      return false;
    }
    if (at < to && (bytes[at] | 0x20) == 'e') {
      int exponent = Ascii.skipSign(bytes, at + 1, to);
      return exponent < to && Digits.end(bytes, exponent, to) == to;
    }
    return at == to;
  }

  static void format(double number, ByteSink out) {
    if (!Double.isFinite(number) || number == 0) {
      Ascii.write(out, Double.toString(number));
      return;
    }
    if (number < 0) {
      out.writeByte('-');
    }
    double magnitude = Math.abs(number);
    ShortestDecimal decimal = new ShortestDecimal(magnitude);
    if (magnitude < LOWEST_PLAIN || magnitude > HIGHEST_PLAIN) {
      int fractionDigits = Digits.count(decimal.digits) - 1;
      DecimalText.writePlain(out, decimal.digits, fractionDigits);
      Ascii.write(out, magnitude > 1 ? "e+" : "e");
      Digits.writeSigned(out, (long) decimal.exponent + fractionDigits);
    } else if (decimal.exponent < 0) {
      DecimalText.writePlain(out, decimal.digits, -decimal.exponent);
    } else {
      Digits.writeSigned(out, decimal.digits);
      for (int zeros = decimal.exponent; zeros > 0; zeros--) {
        out.writeByte('0');
      }
      Ascii.write(out, ".0");
    }
  }
}
