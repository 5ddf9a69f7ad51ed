package dev.millrace.runtime.function;

import static dev.millrace.runtime.value.TimestampValue.DAY;
import static dev.millrace.runtime.value.TimestampValue.SECOND;

import dev.millrace.runtime.value.Days;
import dev.millrace.runtime.value.StringValue;

/** A unit of time, and arithmetic in it on microseconds since 1970. */
final class Unit {
  private static final Unit MILLISECONDS = new Unit(SECOND / 1000, 0);
  private static final Unit SECONDS = new Unit(SECOND, 0);
  private static final Unit MINUTES = new Unit(60 * SECOND, 0);
  private static final Unit HOURS = new Unit(3600 * SECOND, 0);
  private static final Unit DAYS = new Unit(DAY, 0);
  private static final Unit WEEKS = new Unit(7 * DAY, 0);
  private static final Unit MONTHS = new Unit(28 * DAY, 1);
  private static final Unit YEARS = new Unit(365 * DAY, 12);

  private static final long FIRST = Days.FIRST * DAY;
  private static final long LAST = (Days.LAST + 1) * DAY - 1;
  private static final long FIRST_MONDAY = 4 * DAY;

  /** The length, or the shortest one if it varies. */
  private final long micros;

  private final int months;
  private final long largestCount;

  private Unit(long micros, int months) {
    this.micros = micros;
    this.months = months;
    largestCount = ((Days.LAST + 1 - Days.FIRST) * DAY) / micros;
  }

  /** Takes a name that the compiler has checked. This runs for each row, so it only glances. */
  static Unit named(StringValue name) {
    switch (name.bytes()[name.offset()]) {
      case 's':
        return SECONDS;
      case 'h':
        return HOURS;
      case 'd':
        return DAYS;
      case 'w':
        return WEEKS;
      case 'y':
        return YEARS;
      default:
        return name.length() == "month".length()
            ? MONTHS
            : name.length() == "minute".length() ? MINUTES : MILLISECONDS;
    }
  }

  static boolean isInRange(long time) {
    return time >= FIRST && time <= LAST;
  }

  /** Moves a time; the result is out of range if the count is too large. */
  long add(long time, long count) {
    if (count > largestCount || count < -largestCount) {
      return Long.MAX_VALUE;
    }
    return months == 0 ? time + count * micros : addMonths(time, count * months);
  }

  /** A day that the new month lacks becomes its last. */
  private static long addMonths(long time, long count) {
    long days = Math.floorDiv(time, DAY);
    long index = monthIndex(days) + count;
    int year = (int) Math.floorDiv(index, 12L);
    if (Math.abs(year) > Days.LAST_YEAR) {
      return Long.MAX_VALUE;
    }
    int month = Math.floorMod(index, 12) + 1;
    int day = Math.min(Days.dayOfMonth(days), Days.inMonth(year, month));
    return time + (Days.of(year, month, day) - days) * DAY;
  }

  private static long monthIndex(long days) {
    return 12L * Days.year(days) + Days.month(days) - 1;
  }

  /** The start of the unit that holds a time. Weeks start on Monday. */
  long truncate(long time) {
    if (months == 0) {
      return time - Math.floorMod(time - FIRST_MONDAY, micros);
    }
    long days = Math.floorDiv(time, DAY);
    return Days.of(Days.year(days), months == 1 ? Days.month(days) : 1, 1) * DAY;
  }

  /** The most units that can be added to the earlier time without passing the later, signed. */
  long between(long from, long to) {
    if (months == 0) {
      return (to - from) / micros;
    } else if (to < from) {
      return -between(to, from);
    }
    long count = monthIndex(Math.floorDiv(to, DAY)) - monthIndex(Math.floorDiv(from, DAY));
    return (addMonths(from, count) > to ? count - 1 : count) / months;
  }

  /** The units since 1970, rounded down. */
  long sinceEpoch(long time) {
    return months == 0
        ? Math.floorDiv(time, micros)
        : Math.floorDiv(monthIndex(Math.floorDiv(time, DAY)) - monthIndex(0), months);
  }
}
