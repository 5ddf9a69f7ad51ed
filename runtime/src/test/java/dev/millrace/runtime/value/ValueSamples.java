package dev.millrace.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.jspecify.annotations.Nullable;

/** Values of every type, crowded at the edges where representations change. */
public final class ValueSamples {
  private static final BigInteger DECIMAL_LIMIT = BigInteger.TEN.pow(38).subtract(BigInteger.ONE);

  private ValueSamples() {}

  /** Digits of decimals: of any length, and close to powers of two and of ten. */
  public static Arbitrary<BigInteger> digits() {
    Arbitrary<BigInteger> magnitudes =
        Arbitraries.oneOf(
            Arbitraries.randomValue(random -> new BigInteger(random.nextInt(127), random)),
            Arbitraries.randomValue(random -> new BigInteger(random.nextInt(20), random)),
            Arbitraries.of(0, 7, 8, 31, 32, 53, 56, 62, 63, 64, 72).map(BigInteger.TWO::pow),
            Arbitraries.integers().between(0, 38).map(BigInteger.TEN::pow));
    return Combinators.combine(
            magnitudes, Arbitraries.integers().between(-1, 1), Arbitraries.of(1, -1))
        .as(
            (size, step, sign) ->
                size.add(BigInteger.valueOf(step))
                    .min(DECIMAL_LIMIT)
                    .multiply(BigInteger.valueOf(sign)));
  }

  /** Decimals of any scale. */
  public static Arbitrary<BigDecimal> decimals() {
    return Combinators.combine(digits(), scales()).as(BigDecimal::new);
  }

  private static Arbitrary<Integer> scales() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(0, 4), Arbitraries.integers().between(0, 38));
  }

  /** Any bit pattern, short decimals, ratios, and the neighbours of powers of two. */
  public static Arbitrary<Double> doubles() {
    return Arbitraries.oneOf(
        Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong())),
        Arbitraries.randomValue(
            r -> (r.nextInt(2_000_000) - 1_000_000) / Math.pow(10, r.nextInt(12))),
        Arbitraries.randomValue(random -> random.nextInt() / (double) (1 + random.nextInt(9999))),
        Arbitraries.randomValue(
            r -> Double.longBitsToDouble(((long) r.nextInt(1, 2047) << 52) + r.nextInt(3) - 1)),
        Arbitraries.of(
            0.0, -0.0, Double.NaN, Double.MIN_VALUE, Double.NEGATIVE_INFINITY, Double.MAX_VALUE));
  }

  /** Texts that share prefixes, with NUL and characters of every size. */
  public static Arbitrary<String> texts() {
    return Arbitraries.of("a", "a", "b", "\0", "\1", " ", "é", "赵", "\uFFFF", "😀", "\uDBFF\uDFFF")
        .list()
        .ofMaxSize(20)
        .map(parts -> String.join("", parts));
  }

  /** Every type. */
  public static Arbitrary<ColumnType> types() {
    return Arbitraries.of(ColumnType.Kind.class)
        .flatMap(
            kind ->
                kind == ColumnType.Kind.DECIMAL
                    ? scales().map(scale -> ColumnType.decimal(38, scale))
                    : Arbitraries.just(ColumnType.parse(kind.name())));
  }

  /** Values of one type, as {@link Value#toObject} gives them. */
  public static Arbitrary<?> objects(ColumnType type) {
    Arbitrary<LocalDate> dates =
        Arbitraries.oneOf(
                Arbitraries.longs().between(Days.FIRST, Days.LAST),
                Arbitraries.longs().between(-1000, 30_000))
            .map(LocalDate::ofEpochDay);
    return switch (type.kind()) {
      case BOOLEAN -> Arbitraries.of(true, false);
      case INT -> digits().map(number -> (long) number.intValue());
      case LONG -> digits().map(BigInteger::longValue);
      case DECIMAL -> digits().map(number -> new BigDecimal(number, type.scale()));
      case DOUBLE -> doubles();
      case STRING -> texts();
      case DATE -> dates;
      case TIMESTAMP ->
          Combinators.combine(
                  dates,
                  Arbitraries.integers().between(0, 86_399),
                  Arbitraries.of(0, 1, 500_000, 999_999))
              .as(
                  (date, seconds, micros) ->
                      date.atStartOfDay().plusSeconds(seconds).plusNanos(1000L * micros));
    };
  }

  /** Returns a holder with this value. */
  public static Value valueOf(ColumnType type, @Nullable Object object) {
    Value value = type.newValue();
    value.setObject(object);
    return value;
  }
}
