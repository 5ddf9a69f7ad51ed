package dev.millrace.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFormTest {
  record Sample(ColumnType type, Object object) {}

  @Provide
  Arbitrary<Sample> samples() {
    return ValueSamples.types()
        .flatMap(type -> ValueSamples.objects(type).map(object -> new Sample(type, object)));
  }

  @Provide
  Arbitrary<Double> doubles() {
    return ValueSamples.doubles().filter(number -> Double.isFinite(number) && number != 0);
  }

  @Provide
  Arbitrary<BigDecimal> decimals() {
    return ValueSamples.decimals();
  }

  @Property(tries = 10_000)
  void textReadsBack(@ForAll("samples") Sample sample) {
    String text = ValueSamples.valueOf(sample.type, sample.object).text();
    assertThat(read(sample.type, text)).as(text).isEqualTo(sample.object);
  }

  @Property(tries = 5000)
  void doublesHaveTheFewestDigitsAndTheClosest(@ForAll("doubles") double number) {
    BigDecimal written = new BigDecimal(DoubleValue.of(number).text()).stripTrailingZeros();
    BigDecimal exact = new BigDecimal(number);

    for (RoundingMode mode : List.of(RoundingMode.UP, RoundingMode.DOWN)) {
      if (written.precision() > 1) {
        BigDecimal shorter = exact.round(new MathContext(written.precision() - 1, mode));
        assertThat(Double.parseDouble(shorter.toString())).isNotEqualTo(number);
      }
    }
    BigDecimal closest = exact.round(new MathContext(written.precision(), RoundingMode.HALF_EVEN));
    boolean readsBack = Double.parseDouble(closest.toString()) == number;
    assertThat(readsBack ? closest : written).isEqualByComparingTo(written);
    assertThat(Double.parseDouble(written.toString())).isEqualTo(number);
  }

  @Property(tries = 5000)
  void decimalsAreWrittenPlainlyAndReadAsTheNearestDouble(@ForAll("decimals") BigDecimal number) {
    String text = number.toPlainString();
    assertThat(DecimalValue.of(text).text()).isEqualTo(text);
    assertThat(read(ColumnType.DOUBLE, text)).isEqualTo(Double.parseDouble(text));
  }

  @Property(tries = 5000)
  void numbersAreAcceptedExactlyWhenJavaReadsThemWithoutRounding(
      @ForAll @Chars({'0', '1', '9', '5', '.', '-', '+', '/', ':'}) @StringLength(max = 10)
          String text) {
    BigDecimal exact = text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)") ? new BigDecimal(text) : null;
    boolean fits =
        exact != null
            && exact.stripTrailingZeros().scale() <= 2
            && exact.setScale(2).precision() <= 6;

    assertThat(read(ColumnType.decimal(6, 2), text)).isEqualTo(fits ? exact.setScale(2) : null);
    assertThat(read(ColumnType.DOUBLE, text))
        .isEqualTo(exact == null ? null : Double.valueOf(text));
    assertThat(read(ColumnType.LONG, text))
        .isEqualTo(text.matches("[-+]?\\d+") ? Long.valueOf(text) : null);
  }

  @Property(tries = 5000)
  void stringsAreAcceptedExactlyWhenJavaDecodesThem(@ForAll("nearlyUtf8") byte[] bytes) {
    boolean valid = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
    assertThat(new StringValue().parse(bytes, 0, bytes.length, ColumnType.STRING)).isEqualTo(valid);
  }

  @Provide
  Arbitrary<byte[]> nearlyUtf8() {
    return Arbitraries.of(
            "61",
            "6161616161",
            "80",
            "bf",
            "9f",
            "a0",
            "8f",
            "90",
            "c0",
            "c2",
            "c280",
            "e0",
            "e0a0",
            "e09f",
            "ed9f",
            "eda0",
            "f09080",
            "f08f80",
            "f48f80",
            "f49080",
            "f5",
            "ff")
        .list()
        .ofMaxSize(4)
        .map(parts -> HexFormat.of().parseHex(String.join("", parts)));
  }

  @Test
  void theCalendarAgreesWithJavaOverSeveralCycles() {
    for (long days = -900_000; days < 200_000; days++) {
      LocalDate date = LocalDate.ofEpochDay(days);
      LocalDate ours = LocalDate.of(Days.year(days), Days.month(days), Days.dayOfMonth(days));
      boolean agrees =
          ours.equals(date)
              && Days.of(date.getYear(), date.getMonthValue(), date.getDayOfMonth()) == days
              && Days.inMonth(date.getYear(), date.getMonthValue()) == date.lengthOfMonth()
              && Days.weekday(days) == date.getDayOfWeek().getValue();
      assertTrue(agrees, date::toString);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boolean      | ' TRUE '                      | true
          int          | ' -2147483648'                | -2147483648
          long         | +000000000000000000000007     | 7
          decimal(5,2) | .5                            | 0.50
          decimal(5,2) | -1.2500                       | -1.25
          decimal(5,2) | 1.5e2                         | 150.00
          decimal(2,2) | 0.99                          | 0.99
          double       | 1                             | 1.0
          double       | -0                            | -0.0
          double       | 1e-7                          | 0.0000001
          double       | 9.5e-8                        | 9.5e-8
          double       | 1e21                          | 1000000000000000000000.0
          double       | 2e23                          | 2e+23
          double       | 4.9e-324                      | 5e-324
          double       | -INF                          | -Infinity
          date         | 2026/1/6                      | 2026-01-06
          date         | 10000-01-01                   | 10000-01-01
          timestamp    | 2026-01-16                    | 2026-01-16 00:00:00
          timestamp    | 2026/1/16 8:30                | 2026-01-16 08:30:00
          timestamp    | 1969-12-31T23:59:59.5Z        | 1969-12-31 23:59:59.500000
          timestamp    | 2026-01-16 08:30:00.123456000 | 2026-01-16 08:30:00.123456
          timestamp    | 2026-01-16T00:30:00+01:00     | 2026-01-15 23:30:00
          """)
  void otherSpellingsAreRead(String type, String text, String written) {
    assertThat(ColumnType.parse(type).valueOf(text).text()).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boolean      | maybe
          int          | 2147483648
          int          | 1.0
          long         | 9223372036854775808
          long         | -9223372036854775809
          long         | 1 2
          decimal(5,2) | 1.234
          decimal(5,2) | 1000.00
          decimal(5,2) | 19,90
          decimal(5,2) | 1e999999999
          double       | 1e999
          double       | 1f
          double       | 0x1p3
          date         | 2026-02-29
          date         | 2026-13-01
          date         | 2026-01/16
          date         | 26-01-16
          date         | 2026-01-16 08:30:00
          timestamp    | 2026-01-16 24:00:00
          timestamp    | 2026-01-16 08:30:60
          timestamp    | 2026-01-16 08:30:00.
          timestamp    | 2026-01-16 08:30:00.1234567
          timestamp    | 2026-01-16 08
          """)
  void nothingIsRoundedOrGuessed(String type, String text) {
    assertThat(read(ColumnType.parse(type), text)).isNull();
  }

  /** Reads the text at the very end of an array and between digits, which must come to the same. */
  private static Object read(ColumnType type, String text) {
    int size = text.getBytes(UTF_8).length;
    Value alone = type.newValue();
    Value within = type.newValue();
    boolean fits = alone.parse(text.getBytes(UTF_8), 0, size, type);
    assertThat(within.parse(("1" + text + "1".repeat(9)).getBytes(UTF_8), 1, 1 + size, type))
        .isEqualTo(fits);
    if (!fits) {
      return null;
    }
    assertThat(within.toObject()).isEqualTo(alone.toObject());
    return alone.toObject();
  }
}
