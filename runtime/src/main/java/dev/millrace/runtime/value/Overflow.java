package dev.millrace.runtime.value;

/** Notices results that a long cannot hold, without the cost of an exception. */
final class Overflow {
  private Overflow() {}

  static boolean inSum(long left, long right, long sum) {
    return ((left ^ sum) & (right ^ sum)) < 0;
  }

  static boolean inDifference(long left, long right, long difference) {
    return ((left ^ right) & (left ^ difference)) < 0;
  }

  static boolean inProduct(long left, long right) {
    return Math.multiplyHigh(left, right) != (left * right) >> 63;
  }

  static ValueException of(Value left, String operator, Value right, String room) {
    return new ValueException(
        "overflow: " + left.text() + " " + operator + " " + right.text() + " does not fit " + room);
  }
}
