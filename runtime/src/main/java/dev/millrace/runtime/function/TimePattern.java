package dev.millrace.runtime.function;

import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.Days;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.ValueException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

/**
 * Reads and writes times by {@code java.time} patterns, in English. An instance keeps its last
 * pattern, and serves one thread.
 */
public final class TimePattern {
  private final StringValue pattern = new StringValue();
  private DateTimeFormatter writer = DateTimeFormatter.ISO_DATE;
  private DateTimeFormatter reader = DateTimeFormatter.ISO_DATE;

  // Neighbouring rows often hold the same time, and java.time is slow.
  private final StringValue lastText = new StringValue();
  private long lastTime;

  /** The date that a text spells. */
  public DateValue parseDate(StringValue text, StringValue wanted) {
    return Casts.toDate(parseTimestamp(text, wanted));
  }

  /** The date that a text spells, or null. */
  public DateValue tryParseDate(StringValue text, StringValue wanted) {
    return Casts.toDate(tryParseTimestamp(text, wanted));
  }

  /** The timestamp that a text spells. An offset or zone converts it to UTC. */
  public TimestampValue parseTimestamp(StringValue text, StringValue wanted) {
    try {
      return parse(text, wanted);
    } catch (DateTimeException e) {
      throw new ValueException(
          text.describe() + " does not fit the pattern " + wanted.describe() + reason(e), e);
    }
  }

  /** The timestamp that a text spells, or null. */
  public TimestampValue tryParseTimestamp(StringValue text, StringValue wanted) {
    try {
      return parse(text, wanted);
    } catch (DateTimeException misfit) {
      return new TimestampValue();
    }
  }

  /** The text of a date or timestamp. Where the pattern asks for a zone, that is UTC. */
  public StringValue formatTime(OrdinalValue time, StringValue wanted) {
    if (time.isNull() || wanted.isNull()) {
      return new StringValue();
    }
    use(wanted);
    Instant instant = Instant.EPOCH.plus(Times.micros(time), ChronoUnit.MICROS);
    try {
      return StringValue.of(writer.format(instant.atZone(ZoneOffset.UTC)));
    } catch (DateTimeException e) {
      throw Failures.of("format_time", "failed: " + e.getMessage(), time, wanted);
    }
  }

  private static String reason(DateTimeException failure) {
    if (failure.getCause() != null) {
      return ": " + failure.getCause().getMessage();
    }
    return failure instanceof DateTimeParseException
        ? " at character " + (((DateTimeParseException) failure).getErrorIndex() + 1)
        : ": " + failure.getMessage();
  }

  private void use(StringValue wanted) {
    if (pattern.eq(wanted)) {
      return;
    }
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    try {
      writer = builder.appendPattern(wanted.text()).toFormatter(Locale.ENGLISH);
    } catch (IllegalArgumentException e) {
      throw new ValueException(
          "the time pattern " + wanted.describe() + " is not valid: " + e.getMessage(), e);
    }
    // Strict reading refuses February 30, but takes yyyy for a year only if it knows the era.
    reader =
        builder
            .parseDefaulting(ChronoField.ERA, 1)
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);
    pattern.copy(wanted);
    lastText.setNull();
  }

  private TimestampValue parse(StringValue text, StringValue wanted) {
    TimestampValue result = new TimestampValue();
    if (text.isNull() || wanted.isNull()) {
      return result;
    }
    use(wanted);
    if (!lastText.eq(text)) {
      result.setObject(inUtc(reader.parse(Strings.trim(text).text())));
      lastTime = result.get();
      lastText.copy(text);
    }
    result.set(lastTime);
    return result;
  }

  private static LocalDateTime inUtc(TemporalAccessor fields) {
    LocalDateTime local = dateOf(fields).atTime(timeOf(fields));
    if (Math.abs(local.getYear()) > Days.LAST_YEAR) {
      throw new DateTimeException("the year is out of range");
    }
    ZoneId offset = fields.query(TemporalQueries.offset());
    ZoneId zone = offset != null ? offset : fields.query(TemporalQueries.zoneId());
    return zone == null
        ? local
        : LocalDateTime.ofInstant(local.atZone(zone).toInstant(), ZoneOffset.UTC);
  }

  private static LocalDate dateOf(TemporalAccessor fields) {
    LocalDate date = fields.query(TemporalQueries.localDate());
    if (date != null) {
      return date;
    } else if (!fields.isSupported(ChronoField.YEAR)) {
      throw new DateTimeException("the pattern has no year, such as yyyy");
    } else if (!fields.isSupported(ChronoField.MONTH_OF_YEAR)
        && fields.isSupported(ChronoField.DAY_OF_MONTH)) {
      throw new DateTimeException("the pattern has a day but no month; MM is the month");
    }
    return LocalDate.of(
        fields.get(ChronoField.YEAR),
        get(fields, ChronoField.MONTH_OF_YEAR, 3 * get(fields, IsoFields.QUARTER_OF_YEAR, 1) - 2),
        1);
  }

  private static LocalTime timeOf(TemporalAccessor fields) {
    LocalTime time = fields.query(TemporalQueries.localTime());
    if (time != null) {
      return time;
    } else if (fields.isSupported(ChronoField.HOUR_OF_AMPM)) {
      throw new DateTimeException("hh needs am or pm; HH is the hour of the day");
    }
    return LocalTime.of(
        get(fields, ChronoField.HOUR_OF_DAY, 0),
        get(fields, ChronoField.MINUTE_OF_HOUR, 0),
        get(fields, ChronoField.SECOND_OF_MINUTE, 0));
  }

  private static int get(TemporalAccessor fields, TemporalField field, int fallback) {
    return fields.isSupported(field)
        ? field.range().checkValidIntValue(fields.getLong(field), field)
        : fallback;
  }
}
