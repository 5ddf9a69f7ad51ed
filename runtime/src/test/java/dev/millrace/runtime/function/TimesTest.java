package dev.millrace.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.ValueException;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "millisecond",
          ChronoUnit.MILLIS,
          "second",
          ChronoUnit.SECONDS,
          "minute",
          ChronoUnit.MINUTES,
          "hour",
          ChronoUnit.HOURS,
          "day",
          ChronoUnit.DAYS,
          "week",
          ChronoUnit.WEEKS,
          "month",
          ChronoUnit.MONTHS,
          "year",
          ChronoUnit.YEARS);

  private final TimePattern patterns = new TimePattern();

  @Provide
  Arbitrary<String> units() {
    return Arbitraries.of(new TreeSet<>(UNITS.keySet()));
  }

  @Property(tries = 3000)
  void addingAgreesWithJavaAndTheDifferenceUndoesIt(
      @ForAll @LongRange(min = -4_000_000_000_000_000L, max = 4_000_000_000_000_000L) long micros,
      @ForAll @IntRange(min = 1, max = 500) int count,
      @ForAll("units") String name) {
    TimestampValue start = new TimestampValue();
    start.set(micros);
    StringValue unit = StringValue.of(name);
    TimestampValue end = Times.dateAdd(start, LongValue.of(count), unit);

    assertThat(end.toObject()).isEqualTo(start.toLocalDateTime().plus(count, UNITS.get(name)));
    assertThat(Times.dateDiff(start, end, unit).get()).isEqualTo(count);
    assertThat(Times.dateDiff(end, start, unit).get()).isEqualTo(-count);
    end.set(end.get() - 1);
    assertThat(Times.dateDiff(start, end, unit).get()).isEqualTo(count - 1);
  }

  @Test
  void timesPastTheCalendarFailRatherThanWrap() {
    for (String unit : UNITS.keySet()) {
      assertThatThrownBy(() -> Times.fromUnix(LongValue.of(Long.MIN_VALUE), StringValue.of(unit)))
          .hasMessageContaining("is outside the years");
    }
    assertThatThrownBy(
            () ->
                Times.dateAdd(DateValue.of("99999-12-31"), LongValue.of(1), StringValue.of("day")))
        .hasMessage("date_add(99999-12-31, 1, \"day\") is outside the years -99999 to 99999");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          16 JAN 2026                | d MMM yyyy             | 2026-01-16 00:00:00
          16/Jan/2026:00:30:00 +0100 | dd/MMM/yyyy:HH:mm:ss Z | 2026-01-15 23:30:00
          2026-07-01 12 Europe/Paris | uuuu-MM-dd HH VV       | 2026-07-01 10:00:00
          202603                     | yyyyMM                 | 2026-03-01 00:00:00
          2026 060 1:05 PM           | yyyy DDD h:mm a        | 2026-03-01 13:05:00
          """)
  void patternsAreRead(String text, String pattern, String expected) {
    assertThat(patterns.parseTimestamp(StringValue.of(text), StringValue.of(pattern)).text())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          30.02.2026       | dd.MM.yyyy       | Invalid date
          2026-01-1x       | yyyy-MM-dd       | at character 9
          2026-01-16 08:30 | yyyy-MM-dd hh:mm | HH is the hour of the day
          2026-01-16       | yyyy-mm-dd       | MM is the month
          2026-01-16       | YYYY-MM-dd       | no year, such as yyyy
          """)
  void aMisfitIsAnErrorOrNull(String text, String pattern, String reason) {
    assertThatThrownBy(() -> patterns.parseDate(StringValue.of(text), StringValue.of(pattern)))
        .isInstanceOf(ValueException.class)
        .hasMessageContainingAll(text, pattern, reason);
    assertThat(patterns.tryParseDate(StringValue.of(text), StringValue.of(pattern)).isNull())
        .isTrue();
  }
}
