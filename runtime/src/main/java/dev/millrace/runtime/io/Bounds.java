package dev.millrace.runtime.io;

import dev.millrace.runtime.value.Value;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Limits that every wanted row is within, so that a reader may skip parts of a columnar file. A row
 * with a null in a limited column is not wanted. Readers may still give rows outside the limits.
 */
public final class Bounds {
  private final Map<String, List<Object>> lows = new HashMap<>();
  private final Map<String, List<Object>> highs = new HashMap<>();

  /** States that the column is at least this value. A null states nothing. */
  public void atLeast(String column, Value low) {
    add(lows, column, low);
  }

  /** States that the column is at most this value. A null states nothing. */
  public void atMost(String column, Value high) {
    add(highs, column, high);
  }

  private static void add(Map<String, List<Object>> limits, String column, Value value) {
    Object limit = value.toObject();
    if (limit != null) {
      limits.computeIfAbsent(column, unused -> new ArrayList<>()).add(limit);
    }
  }

  /** The lower limits of a column, as {@link Value#toObject} gives them. */
  public List<Object> lows(String column) {
    return lows.getOrDefault(column, List.of());
  }

  /** The upper limits of a column. */
  public List<Object> highs(String column) {
    return highs.getOrDefault(column, List.of());
  }

  /** Whether anything is stated of this column. */
  public boolean limits(String column) {
    return lows.containsKey(column) || highs.containsKey(column);
  }

  /**
   * Whether a wanted row may have a value from {@code min} to {@code max}, given as {@link
   * Value#toObject} gives them. Doubles are never ruled out, as files' statistics leave out NaN.
   */
  public boolean mayOverlap(String column, Object min, Object max) {
    for (Object low : lows(column)) {
      if (isBelow(max, low)) {
        return false;
      }
    }
    for (Object high : highs(column)) {
      if (isBelow(high, min)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBelow(Object left, Object right) {
    if (left instanceof String && right instanceof String) {
      return Arrays.compareUnsigned(utf8(left), utf8(right)) < 0;
    }
    if (isExact(left) && isExact(right)) {
      return new BigDecimal(left.toString()).compareTo(new BigDecimal(right.toString())) < 0;
    }
    return isTime(left) && isTime(right) && time(left).isBefore(time(right));
  }

  private static byte[] utf8(Object text) {
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private static boolean isExact(Object value) {
    return value instanceof Long || value instanceof BigDecimal;
  }

  private static boolean isTime(Object value) {
    return value instanceof LocalDate || value instanceof LocalDateTime;
  }

  private static LocalDateTime time(Object value) {
    return value instanceof LocalDate ? ((LocalDate) value).atStartOfDay() : (LocalDateTime) value;
  }
}
