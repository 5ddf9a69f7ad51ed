package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** A {@code timestamp}, as microseconds since 1970-01-01 00:00:00, in no zone. */
public final class TimestampValue extends OrdinalValue {
  /** Microseconds in a second. */
  public static final long SECOND = 1_000_000;

  /** Microseconds in a day. */
  public static final long DAY = 86_400 * SECOND;

  /** Returns the value of a literal such as {@code 2026-01-16 08:30:00}. */
  public static TimestampValue of(String text) {
    return (TimestampValue) ColumnType.TIMESTAMP.valueOf(text);
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    set(TimestampText.parse(bytes, from, to));
    return value != DateText.INVALID;
  }

  @Override
  public void format(ByteSink out) {
    TimestampText.format(value, out);
  }

  @Override
  Object box() {
    return toLocalDateTime();
  }

  /** The date and time. Meaningless when null. */
  public LocalDateTime toLocalDateTime() {
    int nanos = (int) Math.floorMod(value, SECOND) * 1000;
    return LocalDateTime.ofEpochSecond(Math.floorDiv(value, SECOND), nanos, ZoneOffset.UTC);
  }

  @Override
  void unbox(Object timestamp) {
    LocalDateTime time = (LocalDateTime) timestamp;
    set(
        Math.multiplyExact(time.toEpochSecond(ZoneOffset.UTC), SECOND)
            + time.get(ChronoField.MICRO_OF_SECOND));
  }
}
