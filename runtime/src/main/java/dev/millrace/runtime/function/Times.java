package dev.millrace.runtime.function;

import static dev.millrace.runtime.value.TimestampValue.DAY;
import static dev.millrace.runtime.value.TimestampValue.SECOND;

import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.Days;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;

/**
 * Functions of dates and timestamps. A {@code time} may be either, and a date stands for its
 * midnight. A {@code unit} is a lower-case singular name, from millisecond to year.
 */
public final class Times {
  private static final String OUT_OF_RANGE = "is outside the years -99999 to 99999";

  private Times() {}

  /** The year. */
  public static LongValue year(OrdinalValue time) {
    return part(time, Days.year(days(time)));
  }

  /** The month, from 1. */
  public static LongValue month(OrdinalValue time) {
    return part(time, Days.month(days(time)));
  }

  /** The day of the month, from 1. */
  public static LongValue day(OrdinalValue time) {
    return part(time, Days.dayOfMonth(days(time)));
  }

  /** The day of the week: Monday is 1. */
  public static LongValue weekday(OrdinalValue time) {
    return part(time, Days.weekday(days(time)));
  }

  /** The hour, from 0 to 23. */
  public static LongValue hour(OrdinalValue time) {
    return part(time, secondOfDay(time) / 3600);
  }

  /** The minute of the hour. */
  public static LongValue minute(OrdinalValue time) {
    return part(time, secondOfDay(time) / 60 % 60);
  }

  /** The whole seconds of the minute. */
  public static LongValue second(OrdinalValue time) {
    return part(time, secondOfDay(time) % 60);
  }

  /** The date so many units later. A day that the new month lacks becomes its last. */
  public static DateValue dateAdd(DateValue date, LongValue count, StringValue unit) {
    DateValue result = new DateValue();
    if (!date.isNull() && !count.isNull()) {
      result.set(Math.floorDiv(moved(date, count, unit), DAY));
    }
    return result;
  }

  /** The timestamp so many units later. A day that the new month lacks becomes its last. */
  public static TimestampValue dateAdd(TimestampValue time, LongValue count, StringValue unit) {
    TimestampValue result = new TimestampValue();
    if (!time.isNull() && !count.isNull()) {
      result.set(moved(time, count, unit));
    }
    return result;
  }

  private static long moved(OrdinalValue time, LongValue count, StringValue unit) {
    long moved = Unit.named(unit).add(micros(time), count.get());
    if (!Unit.isInRange(moved)) {
      throw Failures.of("date_add", OUT_OF_RANGE, time, count, unit);
    }
    return moved;
  }

  /** The start of the unit that holds the date. Weeks start on Monday. */
  public static DateValue dateTrunc(DateValue date, StringValue unit) {
    DateValue result = new DateValue();
    if (!date.isNull()) {
      result.set(Unit.named(unit).truncate(micros(date)) / DAY);
    }
    return result;
  }

  /** The start of the unit that holds the timestamp. Weeks start on Monday. */
  public static TimestampValue dateTrunc(TimestampValue time, StringValue unit) {
    TimestampValue result = new TimestampValue();
    if (!time.isNull()) {
      result.set(Unit.named(unit).truncate(time.get()));
    }
    return result;
  }

  /** The whole units from one time to another. */
  public static LongValue dateDiff(OrdinalValue from, OrdinalValue to, StringValue unit) {
    LongValue result = new LongValue();
    if (!from.isNull() && !to.isNull()) {
      result.set(Unit.named(unit).between(micros(from), micros(to)));
    }
    return result;
  }

  /** The timestamp so many units after the start of 1970. */
  public static TimestampValue fromUnix(LongValue count, StringValue unit) {
    TimestampValue result = new TimestampValue();
    if (!count.isNull()) {
      result.set(Unit.named(unit).add(0, count.get()));
      if (!Unit.isInRange(result.get())) {
        throw Failures.of("from_unix", OUT_OF_RANGE, count, unit);
      }
    }
    return result;
  }

  /** The units since the start of 1970, rounded down. */
  public static LongValue toUnix(OrdinalValue time, StringValue unit) {
    return part(time, Unit.named(unit).sinceEpoch(micros(time)));
  }

  private static LongValue part(OrdinalValue time, long number) {
    LongValue result = LongValue.of(number);
    if (time.isNull()) {
      result.setNull();
    }
    return result;
  }

  static long micros(OrdinalValue time) {
    return time instanceof DateValue ? time.get() * DAY : time.get();
  }

  private static long days(OrdinalValue time) {
    return time instanceof DateValue ? time.get() : Math.floorDiv(time.get(), DAY);
  }

  private static long secondOfDay(OrdinalValue time) {
    return Math.floorMod(micros(time), DAY) / SECOND;
  }
}
