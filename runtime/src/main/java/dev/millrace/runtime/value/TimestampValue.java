package dev.millrace.runtime.value;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** A {@code timestamp}, as microseconds since 1970-01-01 00:00:00, in no zone. */
public final class TimestampValue extends OrdinalValue {
  /** Microseconds in a second. */
  public static final long SECOND = 1_000_000;

  @Override
  Object box() {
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
