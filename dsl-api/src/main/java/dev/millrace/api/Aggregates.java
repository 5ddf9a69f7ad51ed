package dev.millrace.api;

/** The functions of many rows, for {@link Rows#aggregate} and {@link Rows#window}. */
public final class Aggregates {
  private Aggregates() {}

  /**
   * Counts the rows, or those where the value is not null. With {@link Aggregate#distinct} there
   * may be several values.
   */
  public static Aggregate<Long> count(Expr<?>... values) {
    return Aggregate.of("count", values);
  }

  /** Adds exactly; integers give a long. */
  public static Aggregate<Number> sum(Expr<? extends Number> number) {
    return Aggregate.of("sum", number);
  }

  /** Returns the mean. */
  public static Aggregate<Double> avg(Expr<? extends Number> number) {
    return Aggregate.of("avg", number);
  }

  /** Returns the smallest value. */
  public static <T> Aggregate<T> min(Expr<T> value) {
    return Aggregate.of("min", value);
  }

  /** Returns the largest value. */
  public static <T> Aggregate<T> max(Expr<T> value) {
    return Aggregate.of("max", value);
  }

  /** Returns the sample standard deviation. */
  public static Aggregate<Double> stddev(Expr<? extends Number> number) {
    return Aggregate.of("stddev", number);
  }

  /** Returns the sample variance. */
  public static Aggregate<Double> variance(Expr<? extends Number> number) {
    return Aggregate.of("variance", number);
  }

  /** Returns the value of the row with the smallest key. */
  public static <T> Aggregate<T> minBy(Expr<T> value, Expr<?> key) {
    return Aggregate.of("min_by", value, key);
  }

  /** Returns the value of the row with the largest key. */
  public static <T> Aggregate<T> maxBy(Expr<T> value, Expr<?> key) {
    return Aggregate.of("max_by", value, key);
  }

  /** Returns the exact median. Not for windows. */
  public static Aggregate<Double> median(Expr<? extends Number> number) {
    return Aggregate.of("median", number);
  }

  /** Returns an exact, interpolated percentile. Not for windows. */
  public static Aggregate<Double> percentile(
      Expr<? extends Number> number, Expr<? extends Number> fraction) {
    return Aggregate.of("percentile", number, fraction);
  }

  /** Returns an exact, interpolated percentile. Not for windows. */
  public static Aggregate<Double> percentile(Expr<? extends Number> number, double fraction) {
    return percentile(number, Expr.constant(fraction));
  }

  /** Joins the strings in ascending order. Not for windows. */
  public static Aggregate<String> stringAgg(Expr<String> text, Expr<String> separator) {
    return Aggregate.of("string_agg", text, separator);
  }

  /** Joins the strings in ascending order. Not for windows. */
  public static Aggregate<String> stringAgg(Expr<String> text, String separator) {
    return stringAgg(text, Expr.constant(separator));
  }

  /** Returns the value in the first row of a window's frame. */
  public static <T> Aggregate<T> firstValue(Expr<T> value) {
    return Aggregate.of("first_value", value);
  }

  /** Returns the value in the last row of a window's frame. */
  public static <T> Aggregate<T> lastValue(Expr<T> value) {
    return Aggregate.of("last_value", value);
  }

  /** Numbers the rows of a window's partition, from 1. */
  public static Expr<Long> rowNumber() {
    return Expr.call("row_number");
  }

  /** Ranks the rows of a window's partition, with gaps after ties. */
  public static Expr<Long> rank() {
    return Expr.call("rank");
  }

  /** Ranks the rows of a window's partition, without gaps. */
  public static Expr<Long> denseRank() {
    return Expr.call("dense_rank");
  }

  /** Returns the rank scaled to run from 0 to 1. */
  public static Expr<Double> percentRank() {
    return Expr.call("percent_rank");
  }

  /** Returns the share of the partition up to this row and its ties. */
  public static Expr<Double> cumeDist() {
    return Expr.call("cume_dist");
  }

  /** Divides a window's partition into numbered, nearly equal tiles. */
  public static Expr<Long> ntile(Expr<? extends Number> tiles) {
    return Expr.call("ntile", tiles);
  }

  /** Divides a window's partition into numbered, nearly equal tiles. */
  public static Expr<Long> ntile(long tiles) {
    return ntile(Expr.constant(tiles));
  }

  /** Returns the value in the row before, or null. */
  public static <T> Expr<T> lag(Expr<T> value) {
    return Expr.call("lag", value);
  }

  /** Returns the value that many rows before, or null. */
  public static <T> Expr<T> lag(Expr<T> value, Expr<? extends Number> offset) {
    return Expr.call("lag", value, offset);
  }

  /** Returns the value that many rows before, or null. */
  public static <T> Expr<T> lag(Expr<T> value, long offset) {
    return lag(value, Expr.constant(offset));
  }

  /** Returns the value that many rows before, or else {@code missing}. */
  public static <T> Expr<T> lag(
      Expr<T> value, Expr<? extends Number> offset, Expr<? extends T> missing) {
    return Expr.call("lag", value, offset, missing);
  }

  /** Returns the value that many rows before, or else {@code missing}. */
  public static <T> Expr<T> lag(Expr<T> value, long offset, T missing) {
    return lag(value, Expr.constant(offset), Expr.constant(missing));
  }

  /** Returns the value in the row after, or null. */
  public static <T> Expr<T> lead(Expr<T> value) {
    return Expr.call("lead", value);
  }

  /** Returns the value that many rows after, or null. */
  public static <T> Expr<T> lead(Expr<T> value, Expr<? extends Number> offset) {
    return Expr.call("lead", value, offset);
  }

  /** Returns the value that many rows after, or null. */
  public static <T> Expr<T> lead(Expr<T> value, long offset) {
    return lead(value, Expr.constant(offset));
  }

  /** Returns the value that many rows after, or else {@code missing}. */
  public static <T> Expr<T> lead(
      Expr<T> value, Expr<? extends Number> offset, Expr<? extends T> missing) {
    return Expr.call("lead", value, offset, missing);
  }

  /** Returns the value that many rows after, or else {@code missing}. */
  public static <T> Expr<T> lead(Expr<T> value, long offset, T missing) {
    return lead(value, Expr.constant(offset), Expr.constant(missing));
  }
}
