package dev.millrace.api;

import dev.millrace.dsl.syntax.Name;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;

/** The built-in functions of dates and timestamps. Patterns are those of {@code java.time}. */
public final class TimeFunctions {
  private TimeFunctions() {}

  /** Returns the year. */
  public static Expr<Integer> year(Expr<? extends Temporal> time) {
    return Expr.call("year", time);
  }

  /** Returns the month, from 1. */
  public static Expr<Integer> month(Expr<? extends Temporal> time) {
    return Expr.call("month", time);
  }

  /** Returns the day of the month. */
  public static Expr<Integer> day(Expr<? extends Temporal> time) {
    return Expr.call("day", time);
  }

  /** Returns the day of the week; Monday is 1. */
  public static Expr<Integer> weekday(Expr<? extends Temporal> time) {
    return Expr.call("weekday", time);
  }

  /** Returns the hour. */
  public static Expr<Integer> hour(Expr<? extends Temporal> time) {
    return Expr.call("hour", time);
  }

  /** Returns the minute. */
  public static Expr<Integer> minute(Expr<? extends Temporal> time) {
    return Expr.call("minute", time);
  }

  /** Returns the second. */
  public static Expr<Integer> second(Expr<? extends Temporal> time) {
    return Expr.call("second", time);
  }

  /** Moves by a number of units. */
  public static <T extends Temporal> Expr<T> dateAdd(
      Expr<T> time, Expr<? extends Number> count, Unit unit) {
    return Expr.call("date_add", time, count, unit.expr());
  }

  /** Moves by a number of units. */
  public static <T extends Temporal> Expr<T> dateAdd(Expr<T> time, long count, Unit unit) {
    return dateAdd(time, Expr.constant(count), unit);
  }

  /** Returns the start of the unit that holds the time. */
  public static <T extends Temporal> Expr<T> dateTrunc(Expr<T> time, Unit unit) {
    return Expr.call("date_trunc", time, unit.expr());
  }

  /** Counts the whole units between two times. */
  public static Expr<Long> dateDiff(
      Expr<? extends Temporal> from, Expr<? extends Temporal> to, Unit unit) {
    return Expr.call("date_diff", from, to, unit.expr());
  }

  /** Returns the time that many units after the start of 1970. */
  public static Expr<LocalDateTime> fromUnix(Expr<? extends Number> count, Unit unit) {
    return Expr.call("from_unix", count, unit.expr());
  }

  /** Counts the units since the start of 1970. */
  public static Expr<Long> toUnix(Expr<? extends Temporal> time, Unit unit) {
    return Expr.call("to_unix", time, unit.expr());
  }

  /** Reads a date; text that does not fit stops the run. */
  public static Expr<LocalDate> parseDate(Expr<String> text, Expr<String> pattern) {
    return Expr.call("parse_date", text, pattern);
  }

  /** Reads a date; text that does not fit stops the run. */
  public static Expr<LocalDate> parseDate(Expr<String> text, String pattern) {
    return parseDate(text, Expr.constant(pattern));
  }

  /** Reads a date; text that does not fit gives null. */
  public static Expr<LocalDate> tryParseDate(Expr<String> text, Expr<String> pattern) {
    return Expr.call("try_parse_date", text, pattern);
  }

  /** Reads a date; text that does not fit gives null. */
  public static Expr<LocalDate> tryParseDate(Expr<String> text, String pattern) {
    return tryParseDate(text, Expr.constant(pattern));
  }

  /** Reads a timestamp; text that does not fit stops the run. */
  public static Expr<LocalDateTime> parseTimestamp(Expr<String> text, Expr<String> pattern) {
    return Expr.call("parse_timestamp", text, pattern);
  }

  /** Reads a timestamp; text that does not fit stops the run. */
  public static Expr<LocalDateTime> parseTimestamp(Expr<String> text, String pattern) {
    return parseTimestamp(text, Expr.constant(pattern));
  }

  /** Reads a timestamp; text that does not fit gives null. */
  public static Expr<LocalDateTime> tryParseTimestamp(Expr<String> text, Expr<String> pattern) {
    return Expr.call("try_parse_timestamp", text, pattern);
  }

  /** Reads a timestamp; text that does not fit gives null. */
  public static Expr<LocalDateTime> tryParseTimestamp(Expr<String> text, String pattern) {
    return tryParseTimestamp(text, Expr.constant(pattern));
  }

  /** Writes a time as text, in English. */
  public static Expr<String> formatTime(Expr<? extends Temporal> time, Expr<String> pattern) {
    return Expr.call("format_time", time, pattern);
  }

  /** Writes a time as text, in English. */
  public static Expr<String> formatTime(Expr<? extends Temporal> time, String pattern) {
    return formatTime(time, Expr.constant(pattern));
  }

  /** The units of time. */
  public enum Unit {
    MILLISECOND,
    SECOND,
    MINUTE,
    HOUR,
    DAY,
    WEEK,
    MONTH,
    YEAR;

    private Expr<String> expr() {
      return Expr.constant(Name.fold(name()));
    }
  }
}
