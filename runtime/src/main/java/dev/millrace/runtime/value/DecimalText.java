package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The text form of decimals. */
final class DecimalText {
  private static final long POINT = '.' ^ '0';
  private static final int LONGEST_TEXT = 2000;

  private DecimalText() {}

  /** Reads a number that fits the precision and the target's scale without rounding. */
  static boolean parse(byte[] bytes, int from, int to, int precision, DecimalValue target) {
    long unscaled = readAtFullScale(bytes, from, to, target.scale);
    if (unscaled < 0) {
      return parseAnyForm(bytes, from, to, precision, target);
    }
    target.setUnscaled(unscaled);
    return target.fits(precision);
  }

  /** Reads the usual form, which has no sign and every digit of the scale, from one word. */
  private static long readAtFullScale(byte[] bytes, int from, int to, int scale) {
    if (!Digits.fitsWord(bytes, from, to) || scale + 1 >= to - from) {
      return Digits.INVALID;
    }
    long lanes = Digits.rightAligned(bytes, from, to);
    int point = 56 - 8 * scale;
    if ((lanes >>> point & 0xFF) != POINT) {
      return Digits.INVALID;
    }
    return Digits.valueOf((lanes & (-256L << point)) | (lanes & ~(-1L << point)) << 8);
  }

  private static boolean parseAnyForm(
      byte[] bytes, int paddedFrom, int paddedTo, int precision, DecimalValue target) {
    int from = Ascii.trimStart(bytes, paddedFrom, paddedTo);
    int to = Ascii.trimEnd(bytes, from, paddedTo);
    int first = Ascii.skipSign(bytes, from, to);
    long digits = 0;
    int count = 0;
    int point = -1;
    for (int at = first; at < to; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
        count++;
      } else if (bytes[at] == '.' && point < 0) {
        point = at;
      } else {
        return fit(readExactly(bytes, from, to), precision, target);
      }
    }
    int missing = target.scale - (point < 0 ? 0 : to - point - 1);
    if (count == 0 || missing < 0 || count + missing > Digits.SAFE_COUNT) {
      return fit(readExactly(bytes, from, to), precision, target);
    }
    target.setUnscaled((bytes[from] == '-' ? -digits : digits) * Digits.power(missing));
    return target.fits(precision);
  }

  private static boolean fit(@Nullable BigDecimal number, int precision, DecimalValue target) {
    if (number == null) {
      return false;
    }
    BigDecimal shortest = number.stripTrailingZeros();
    if (shortest.scale() > target.scale) {
      return false;
    }
    target.set(shortest);
    return target.fits(precision);
  }

  /**
   * Reads a number in any form, or gives null. One whose exponent is so far out that scaling it
   * would take long gives null too.
   */
  static @Nullable BigDecimal readExactly(byte[] bytes, int from, int to) {
    if (to - from > LONGEST_TEXT || !DoubleText.isNumeral(bytes, from, to)) {
      return null;
    }
    try {
      BigDecimal number = new BigDecimal(Ascii.text(bytes, from, to));
      return Math.abs((long) number.scale()) <= LONGEST_TEXT ? number : null;
    } catch (NumberFormatException exponentOverflows) {
      return null;
    }
  }

  static void format(DecimalValue number, ByteSink out) {
    int scale = number.scale;
    long magnitude = Math.abs(number.unscaled);
    if (number.wide != null || magnitude < 0 || scale > Digits.SAFE_COUNT) {
      Ascii.write(out, number.toBigDecimal().toPlainString());
      return;
    }
    if (number.unscaled < 0) {
      out.writeByte('-');
    }
    writePlain(out, magnitude, scale);
  }

  /** Appends digits with a point before the last {@code scale} of them. */
  static void writePlain(ByteSink out, long digits, int scale) {
    int width = Math.max(Digits.count(digits), scale + 1);
    Digits.write(out, digits, width);
    if (scale == 0) {
      return;
    }
    // Moving the fraction aside costs less than dividing by a power that is not a constant.
    byte[] bytes = out.reserve(1);
    int point = out.length() - scale;
    if (scale <= Long.BYTES) {
      Words.putLittle(bytes, point + 1, Words.little(bytes, point));
    } else {
      System.arraycopy(bytes, point, bytes, point + 1, scale);
    }
    bytes[point] = '.';
    out.setLength(out.length() + 1);
  }
}
