package dev.millrace.plan;

import java.util.List;

/**
 * One call of an aggregate or window function.
 *
 * @param condition only rows for which it is true count, and only for them are arguments evaluated
 */
public record Aggregation(
    Symbol result,
    Kind kind,
    List<Expr> arguments,
    boolean distinct,
    Expr condition,
    Origin origin) {
  /** The functions, with their arguments. */
  public enum Kind {
    /** No argument, one, or with {@code distinct} several: rows where none is null. A long. */
    COUNT,
    /** A long for integers, {@code decimal(38,s)} for decimals, else a double. */
    SUM,
    /** Any number, unconverted. A double. */
    AVG,
    MIN,
    MAX,
    /** One double. */
    STDDEV,
    /** One double. */
    VARIANCE,
    MIN_BY,
    MAX_BY,
    /** A double and the fraction, a double literal or parameter. Also serves {@code median}. */
    PERCENTILE,
    /** A string and the separator, which reads no column. */
    STRING_AGG,
    FIRST_VALUE,
    LAST_VALUE,
    ROW_NUMBER,
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    /** The number of tiles, an integer literal or parameter. */
    NTILE,
    /**
     * The value, the offset (an integer literal or parameter), and a default of the value's type.
     */
    LAG,
    /** As {@link #LAG}. */
    LEAD
  }
}
