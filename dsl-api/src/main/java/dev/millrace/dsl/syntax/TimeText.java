package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and spells the text of date and timestamp literals. */
public final class TimeText {
  private static final Pattern FORM =
      Pattern.compile(
          "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[ T](\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,6})?)?))?");

  private TimeText() {}

  /** Returns the date, if the text is one and has no time of day. */
  public static Optional<LocalDate> date(String text) {
    return text.contains(":") ? Optional.empty() : timestamp(text).map(LocalDateTime::toLocalDate);
  }

  /** Returns the timestamp, if the text is one; a date alone means its midnight. */
  public static Optional<LocalDateTime> timestamp(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      LocalDate day =
          LocalDate.of(
              Integer.parseInt(parts.group(1)),
              Integer.parseInt(parts.group(2)),
              Integer.parseInt(parts.group(3)));
      String time = parts.group(4);
      return Optional.of(time == null ? day.atStartOfDay() : day.atTime(LocalTime.parse(time)));
    } catch (DateTimeException impossible) {
      return Optional.empty();
    }
  }

  /** Returns the error for text that {@link #date} refuses. */
  public static Problem notADate(String text, Span span) {
    return Problem.at(
        span,
        LiteralPrinter.print(text) + " is not a date",
        "write a day of the calendar as \"2026-01-16\"");
  }

  /** Returns the error for text that {@link #timestamp} refuses. */
  public static Problem notATimestamp(String text, Span span) {
    return Problem.at(
        span,
        LiteralPrinter.print(text) + " is not a timestamp",
        "write it as \"2026-01-16 08:30:00\"");
  }

  /** Returns the text that {@link #timestamp} reads. */
  public static String spell(LocalDateTime timestamp) {
    return timestamp.toString().replace('T', ' ') + (isWholeMinute(timestamp) ? ":00" : "");
  }

  private static boolean isWholeMinute(LocalDateTime timestamp) {
    return timestamp.getSecond() == 0 && timestamp.getNano() == 0;
  }
}
