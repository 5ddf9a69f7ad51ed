package dev.millrace.runtime.function;

import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.Value;

/** Comparisons as values, which are null beside a null. A mere test uses {@link Value#eq}. */
public final class Comparisons {
  private Comparisons() {}

  /** {@code ==}. */
  public static BooleanValue eq(Value left, Value right) {
    return answer(left.eq(right), left, right);
  }

  /** {@code !=}. */
  public static BooleanValue ne(Value left, Value right) {
    return answer(left.ne(right), left, right);
  }

  /** {@code <}. */
  public static BooleanValue lt(Value left, Value right) {
    return answer(left.lt(right), left, right);
  }

  /** {@code <=}. */
  public static BooleanValue le(Value left, Value right) {
    return answer(left.le(right), left, right);
  }

  /** {@code >}. */
  public static BooleanValue gt(Value left, Value right) {
    return answer(left.gt(right), left, right);
  }

  /** {@code >=}. */
  public static BooleanValue ge(Value left, Value right) {
    return answer(left.ge(right), left, right);
  }

  /**
   * {@code between}, which is false if one end rules the value out, even when the other is null.
   */
  public static BooleanValue between(Value value, Value low, Value high) {
    return ge(value, low).and(le(value, high));
  }

  private static BooleanValue answer(boolean truth, Value left, Value right) {
    BooleanValue result = new BooleanValue();
    if (!left.isNull() && !right.isNull()) {
      result.set(truth);
    }
    return result;
  }
}
