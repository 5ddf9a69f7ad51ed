package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;

/** An {@code int} or a {@code long}. */
public final class LongValue extends OrdinalValue {
  /** Returns a number. */
  public static LongValue of(long number) {
    LongValue result = new LongValue();
    result.set(number);
    return result;
  }

  /** {@code +}, which fails rather than wraps. */
  public LongValue plus(LongValue other) {
    LongValue result = new LongValue();
    if (!isNull && !other.isNull) {
      long sum = value + other.value;
      if (Overflow.inSum(value, other.value, sum)) {
        throw Overflow.of(this, "+", other, "a long");
      }
      result.set(sum);
    }
    return result;
  }

  /** {@code -}, which fails rather than wraps. */
  public LongValue minus(LongValue other) {
    LongValue result = new LongValue();
    if (!isNull && !other.isNull) {
      long difference = value - other.value;
      if (Overflow.inDifference(value, other.value, difference)) {
        throw Overflow.of(this, "-", other, "a long");
      }
      result.set(difference);
    }
    return result;
  }

  /** {@code *}, which fails rather than wraps. */
  public LongValue times(LongValue other) {
    LongValue result = new LongValue();
    if (!isNull && !other.isNull) {
      if (Overflow.inProduct(value, other.value)) {
        throw Overflow.of(this, "*", other, "a long");
      }
      result.set(value * other.value);
    }
    return result;
  }

  /** {@code %}, with the sign of this number; null if the other is zero. */
  public LongValue modulo(LongValue other) {
    LongValue result = new LongValue();
    if (!isNull && !other.isNull && other.value != 0) {
      result.set(value % other.value);
    }
    return result;
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    set(Digits.read(bytes, from, to));
    return (value >= 0 || parseAnyForm(bytes, from, to))
        && (value == (int) value || type.kind() != ColumnType.Kind.INT);
  }

  private boolean parseAnyForm(byte[] bytes, int paddedFrom, int paddedTo) {
    int from = Ascii.trimStart(bytes, paddedFrom, paddedTo);
    int to = Ascii.trimEnd(bytes, from, paddedTo);
    int first = Ascii.skipSign(bytes, from, to);
    long negated = 0; // The lowest long has no opposite, so the digits are gathered below zero.
    for (int at = first; at < to; at++) {
      int digit = bytes[at] - '0';
      if (digit < 0 || digit > 9 || negated < (Long.MIN_VALUE + digit) / 10) {
        return false;
      }
      negated = negated * 10 - digit;
    }
    boolean negative = first > from && bytes[from] == '-';
    set(negative ? negated : -negated);
    return first < to && (negative || value >= 0);
  }

  @Override
  public void format(ByteSink out) {
    Digits.writeSigned(out, value);
  }

  @Override
  Object box() {
    return value;
  }

  @Override
  void unbox(Object number) {
    set(((Number) number).longValue());
  }
}
