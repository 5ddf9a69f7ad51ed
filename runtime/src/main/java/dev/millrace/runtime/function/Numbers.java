package dev.millrace.runtime.function;

import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.Value;
import java.math.RoundingMode;

/** Functions of numbers. Rounding is half away from zero, and dividing by zero gives null. */
public final class Numbers {
  private static final String LONG_OVERFLOW = "overflows a long";
  private static final String DECIMAL_OVERFLOW = "overflows a decimal of 38 digits";
  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
    1e18, 1e19, 1e20, 1e21, 1e22
  };
  private static final LongValue LONG_ZERO = LongValue.of(0);
  private static final DecimalValue DECIMAL_ZERO = Casts.toDecimal(LONG_ZERO);

  private Numbers() {}

  /** Unary minus. */
  public static LongValue negate(LongValue number) {
    return LONG_ZERO.minus(number);
  }

  /** Unary minus. */
  public static DecimalValue negate(DecimalValue number) {
    return DECIMAL_ZERO.minus(number);
  }

  /** Unary minus. */
  public static DoubleValue negate(DoubleValue number) {
    return number.derive(-number.get());
  }

  /** The magnitude. */
  public static LongValue abs(LongValue number) {
    return number.get() < 0 ? negate(number) : number;
  }

  /** The magnitude. */
  public static DecimalValue abs(DecimalValue number) {
    return number.signum() < 0 ? negate(number) : number;
  }

  /** The magnitude. */
  public static DoubleValue abs(DoubleValue number) {
    return number.derive(Math.abs(number.get()));
  }

  /** The number itself. */
  public static LongValue round(LongValue number) {
    return number;
  }

  /** The nearest whole number. */
  public static DecimalValue round(DecimalValue number) {
    return rounded(number, 0, RoundingMode.HALF_UP);
  }

  /** The nearest whole number. */
  public static DoubleValue round(DoubleValue number) {
    return number.derive(nearestWhole(number.get()));
  }

  /** The number, rounded to tens, hundreds and so on if {@code digits} is negative. */
  public static LongValue round(LongValue number, LongValue digits) {
    if (number.isNull() || digits.isNull()) {
      return new LongValue();
    }
    LongValue result = Casts.tryToLong(roundedLeftOfPoint(Casts.toDecimal(number), digits.get()));
    if (result.isNull()) {
      throw Failures.of("round", LONG_OVERFLOW, number, digits);
    }
    return result;
  }

  /** The number, rounded to at most this many digits after the point. */
  public static DecimalValue round(DecimalValue number, LongValue digits) {
    int scale = (int) Math.max(0, Math.min(digits.get(), number.scale()));
    if (number.isNull() || digits.isNull()) {
      return new DecimalValue(scale);
    }
    if (digits.get() >= 0) {
      return rounded(number, scale, RoundingMode.HALF_UP);
    }
    DecimalValue result = roundedLeftOfPoint(number, digits.get());
    if (!result.fits(DecimalValue.MAX_PRECISION)) {
      throw Failures.of("round", DECIMAL_OVERFLOW, number, digits);
    }
    return result;
  }

  /** The number, rounded to this many digits after the point. */
  public static DoubleValue round(DoubleValue number, LongValue digits) {
    DoubleValue result = number.derive(roundedAt(number.get(), digits.get()));
    if (digits.isNull()) {
      result.setNull();
    }
    return result;
  }

  private static double roundedAt(double number, long digits) {
    double factor = powerOfTen(Math.abs((double) digits));
    double rounded =
        digits < 0
            ? nearestWhole(number / factor) * factor
            : nearestWhole(number * factor) / factor;
    if (Double.isFinite(rounded)) {
      return rounded;
    }
    return digits < 0 && Double.isInfinite(factor) && Double.isFinite(number) ? 0 : number;
  }

  static double powerOfTen(double exponent) {
    return exponent < POWERS_OF_TEN.length
        ? POWERS_OF_TEN[(int) exponent]
        : StrictMath.pow(10, exponent);
  }

  static double nearestWhole(double number) {
    double magnitude = Math.abs(number);
    double below = Math.floor(magnitude);
    return Math.copySign(magnitude - below >= 0.5 ? below + 1 : below, number);
  }

  private static DecimalValue roundedLeftOfPoint(DecimalValue number, long digits) {
    int scale = (int) Math.min(0, Math.max(digits, -DecimalValue.MAX_PRECISION - 1));
    return rounded(rounded(number, scale, RoundingMode.HALF_UP), 0, RoundingMode.UNNECESSARY);
  }

  private static DecimalValue rounded(DecimalValue number, int scale, RoundingMode mode) {
    DecimalValue result = new DecimalValue(scale);
    if (!number.isNull()) {
      result.setRounded(number, mode);
    }
    return result;
  }

  /** The number itself. */
  public static LongValue floor(LongValue number) {
    return number;
  }

  /** The nearest whole number that is not higher. */
  public static DecimalValue floor(DecimalValue number) {
    return rounded(number, 0, RoundingMode.FLOOR);
  }

  /** The nearest whole number that is not higher. */
  public static DoubleValue floor(DoubleValue number) {
    return number.derive(Math.floor(number.get()));
  }

  /** The number itself. */
  public static LongValue ceil(LongValue number) {
    return number;
  }

  /** The nearest whole number that is not lower. */
  public static DecimalValue ceil(DecimalValue number) {
    return rounded(number, 0, RoundingMode.CEILING);
  }

  /** The nearest whole number that is not lower. */
  public static DoubleValue ceil(DoubleValue number) {
    return number.derive(Math.ceil(number.get()));
  }

  /** The square root; NaN below zero. */
  public static DoubleValue sqrt(DoubleValue number) {
    return number.derive(Math.sqrt(number.get()));
  }

  /** A power. Like {@link #ln} and {@link #exp}, it gives the same bits on every machine. */
  public static DoubleValue pow(DoubleValue base, DoubleValue exponent) {
    // Java makes these NaN, and IEEE 754 makes them one.
    boolean isOne = base.get() == 1 || (base.get() == -1 && Double.isInfinite(exponent.get()));
    DoubleValue result = base.derive(isOne ? 1 : StrictMath.pow(base.get(), exponent.get()));
    if (exponent.isNull()) {
      result.setNull();
    }
    return result;
  }

  /** The natural logarithm; NaN below zero. */
  public static DoubleValue ln(DoubleValue number) {
    return number.derive(StrictMath.log(number.get()));
  }

  /** A power of e. */
  public static DoubleValue exp(DoubleValue number) {
    return number.derive(StrictMath.exp(number.get()));
  }

  /** The quotient, cut off towards zero. */
  public static LongValue div(LongValue dividend, LongValue divisor) {
    LongValue result = new LongValue();
    if (!dividend.isNull() && !divisor.isNull() && divisor.get() != 0) {
      if (dividend.get() == Long.MIN_VALUE && divisor.get() == -1) {
        throw Failures.of("div", LONG_OVERFLOW, dividend, divisor);
      }
      result.set(dividend.get() / divisor.get());
    }
    return result;
  }

  /** The quotient, cut off towards zero. */
  public static LongValue div(DecimalValue dividend, DecimalValue divisor) {
    return wholeQuotient(quotient(dividend, divisor, 0, RoundingMode.DOWN), dividend, divisor);
  }

  /** The quotient, cut off towards zero. */
  public static LongValue div(DoubleValue dividend, DoubleValue divisor) {
    DoubleValue exact = dividend.dividedBy(divisor);
    return wholeQuotient(exact.get() < 0 ? ceil(exact) : floor(exact), dividend, divisor);
  }

  private static LongValue wholeQuotient(Value quotient, Value dividend, Value divisor) {
    LongValue result = Casts.tryToLong(quotient);
    if (result.isNull() && !quotient.isNull()) {
      throw Failures.of("div", LONG_OVERFLOW, dividend, divisor);
    }
    return result;
  }

  /** The quotient, rounded to a scale, which must not be null. */
  public static DecimalValue divide(DecimalValue dividend, DecimalValue divisor, LongValue scale) {
    DecimalValue result = quotient(dividend, divisor, (int) scale.get(), RoundingMode.HALF_UP);
    if (!result.isNull() && !result.fits(DecimalValue.MAX_PRECISION)) {
      throw Failures.of("divide", DECIMAL_OVERFLOW, dividend, divisor, scale);
    }
    return result;
  }

  private static DecimalValue quotient(
      DecimalValue dividend, DecimalValue divisor, int scale, RoundingMode mode) {
    DecimalValue result = new DecimalValue(scale);
    if (!dividend.isNull() && !divisor.isNull()) {
      result.setQuotient(dividend, divisor, mode);
    }
    return result;
  }
}
