package dev.millrace.runtime.value;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Exact arithmetic on decimals that are not null. Each operation tries longs, and turns to {@link
 * BigDecimal} only if one overflows.
 */
final class DecimalMath {
  /** Stands for digits that a long does not hold. The number itself merely takes the slow path. */
  private static final long WIDE = Long.MIN_VALUE;

  private DecimalMath() {}

  /** The number's digits at a scale that is not below its own. */
  private static long digitsAt(DecimalValue number, int scale) {
    if (number.wide != null) {
      return WIDE;
    }
    int shift = scale - number.scale;
    if (shift == 0) {
      return number.unscaled;
    }
    return shift > Digits.SAFE_COUNT || Overflow.inProduct(number.unscaled, Digits.power(shift))
        ? WIDE
        : number.unscaled * Digits.power(shift);
  }

  static int compare(DecimalValue left, DecimalValue right) {
    int scale = Math.max(left.scale, right.scale);
    long a = digitsAt(left, scale);
    long b = digitsAt(right, scale);
    return a == WIDE || b == WIDE
        ? left.toBigDecimal().compareTo(right.toBigDecimal())
        : Long.compare(a, b);
  }

  static void add(DecimalValue left, DecimalValue right, DecimalValue result) {
    long a = digitsAt(left, result.scale);
    long b = digitsAt(right, result.scale);
    if (a == WIDE || b == WIDE || Overflow.inSum(a, b, a + b)) {
      result.set(checked(left.toBigDecimal().add(right.toBigDecimal()), left, "+", right));
    } else {
      result.setUnscaled(a + b);
    }
  }

  static void subtract(DecimalValue left, DecimalValue right, DecimalValue result) {
    long a = digitsAt(left, result.scale);
    long b = digitsAt(right, result.scale);
    if (a == WIDE || b == WIDE || Overflow.inDifference(a, b, a - b)) {
      result.set(checked(left.toBigDecimal().subtract(right.toBigDecimal()), left, "-", right));
    } else {
      result.setUnscaled(a - b);
    }
  }

  static void multiply(DecimalValue left, DecimalValue right, DecimalValue result) {
    long a = left.unscaled;
    long b = right.unscaled;
    if (left.wide != null || right.wide != null || Overflow.inProduct(a, b)) {
      result.set(checked(left.toBigDecimal().multiply(right.toBigDecimal()), left, "*", right));
    } else {
      result.setUnscaled(a * b);
    }
  }

  private static BigDecimal checked(
      BigDecimal exact, DecimalValue left, String operator, DecimalValue right) {
    if (exact.precision() > DecimalValue.MAX_PRECISION) {
      throw Overflow.of(left, operator, right, "a decimal of 38 digits");
    }
    return exact;
  }

  static void remainder(DecimalValue left, DecimalValue right, DecimalValue result) {
    long a = digitsAt(left, result.scale);
    long b = digitsAt(right, result.scale);
    if (right.signum() == 0) {
      result.setNull();
    } else if (a == WIDE || b == WIDE) {
      result.set(left.toBigDecimal().remainder(right.toBigDecimal()));
    } else {
      result.setUnscaled(a % b);
    }
  }

  static void divide(
      DecimalValue left, DecimalValue right, RoundingMode mode, DecimalValue result) {
    int scale = Math.max(left.scale, right.scale + result.scale);
    long a = digitsAt(left, scale);
    long b = digitsAt(right, scale - result.scale);
    if (right.signum() == 0) {
      result.setNull();
    } else if (a == WIDE || b == WIDE) {
      result.set(left.toBigDecimal().divide(right.toBigDecimal(), result.scale, mode));
    } else {
      result.setUnscaled(quotient(a, b, mode));
    }
  }

  static void rescale(DecimalValue number, RoundingMode mode, DecimalValue result) {
    int dropped = number.scale - result.scale;
    long digits = digitsAt(number, Math.max(number.scale, result.scale));
    if (digits == WIDE || dropped > Digits.SAFE_COUNT) {
      result.set(number.toBigDecimal().setScale(result.scale, mode));
    } else {
      result.setUnscaled(dropped <= 0 ? digits : quotient(digits, Digits.power(dropped), mode));
    }
  }

  private static long quotient(long dividend, long divisor, RoundingMode mode) {
    long whole = dividend / divisor;
    long rest = Math.abs(dividend - whole * divisor);
    if (rest == 0 || mode == RoundingMode.DOWN) {
      return whole;
    }
    long sign = (dividend ^ divisor) >> 63 | 1;
    if (mode == RoundingMode.HALF_UP) {
      return rest >= Math.abs(divisor) - rest ? whole + sign : whole;
    } else if (mode == RoundingMode.FLOOR) {
      return whole + Math.min(sign, 0);
    } else if (mode == RoundingMode.CEILING) {
      return whole + Math.max(sign, 0);
    }
    return BigDecimal.valueOf(dividend).divide(BigDecimal.valueOf(divisor), 0, mode).longValue();
  }
}
