package dev.millrace.api;

import java.math.BigDecimal;

/** The built-in functions of numbers and of values of any type. */
public final class Functions {
  private Functions() {}

  /** Returns the first value that is not null. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <T> Expr<T> coalesce(Expr<? extends T>... values) {
    return Expr.call("coalesce", values);
  }

  /** Returns null if the two are equal, else {@code value}. */
  public static <T> Expr<T> nullif(Expr<T> value, Expr<? extends T> other) {
    return Expr.call("nullif", value, other);
  }

  /** Returns null if the two are equal, else {@code value}. */
  public static <T> Expr<T> nullif(Expr<T> value, T other) {
    return nullif(value, Expr.constant(other));
  }

  /** Returns {@code then} if the condition is true, else {@code otherwise}. */
  public static <T> Expr<T> ifElse(Expr<Boolean> condition, Expr<T> then, Expr<T> otherwise) {
    return Expr.call("if", condition, then, otherwise);
  }

  /** Returns the smallest value. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <T> Expr<T> least(Expr<? extends T>... values) {
    return Expr.call("least", values);
  }

  /** Returns the largest value. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <T> Expr<T> greatest(Expr<? extends T>... values) {
    return Expr.call("greatest", values);
  }

  /** Returns a non-negative hash that is the same in every run. */
  public static Expr<Long> hash(Expr<?>... values) {
    return Expr.call("hash", values);
  }

  /** Returns the number without its sign. */
  public static <T extends Number> Expr<T> abs(Expr<T> number) {
    return Expr.call("abs", number);
  }

  /** Rounds to a whole number, half away from zero. */
  public static <T extends Number> Expr<T> round(Expr<T> number) {
    return Expr.call("round", number);
  }

  /** Rounds to that many digits after the point, half away from zero. */
  public static <T extends Number> Expr<T> round(Expr<T> number, Expr<? extends Number> digits) {
    return Expr.call("round", number, digits);
  }

  /** Rounds to that many digits after the point, half away from zero. */
  public static <T extends Number> Expr<T> round(Expr<T> number, long digits) {
    return round(number, Expr.constant(digits));
  }

  /** Rounds down. */
  public static <T extends Number> Expr<T> floor(Expr<T> number) {
    return Expr.call("floor", number);
  }

  /** Rounds up. */
  public static <T extends Number> Expr<T> ceil(Expr<T> number) {
    return Expr.call("ceil", number);
  }

  /** Returns the square root. */
  public static Expr<Double> sqrt(Expr<? extends Number> number) {
    return Expr.call("sqrt", number);
  }

  /** Raises a number to a power. */
  public static Expr<Double> pow(Expr<? extends Number> base, Expr<? extends Number> exponent) {
    return Expr.call("pow", base, exponent);
  }

  /** Raises a number to a power. */
  public static Expr<Double> pow(Expr<? extends Number> base, double exponent) {
    return pow(base, Expr.constant(exponent));
  }

  /** Returns the natural logarithm. */
  public static Expr<Double> ln(Expr<? extends Number> number) {
    return Expr.call("ln", number);
  }

  /** Raises e to a power. */
  public static Expr<Double> exp(Expr<? extends Number> number) {
    return Expr.call("exp", number);
  }

  /** Returns the quotient, truncated. */
  public static Expr<Long> div(Expr<? extends Number> dividend, Expr<? extends Number> divisor) {
    return Expr.call("div", dividend, divisor);
  }

  /** Returns the quotient, truncated. */
  public static Expr<Long> div(Expr<? extends Number> dividend, long divisor) {
    return div(dividend, Expr.constant(divisor));
  }

  /** Returns the quotient as a decimal of that scale. */
  public static Expr<BigDecimal> divide(
      Expr<? extends Number> dividend, Expr<? extends Number> divisor, int scale) {
    return Expr.call("divide", dividend, divisor, Expr.constant(scale));
  }
}
