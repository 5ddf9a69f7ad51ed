package dev.millrace.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import dev.millrace.runtime.value.ValueSamples;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 3000)
class ArithmeticTest {
  @Provide
  Arbitrary<BigDecimal> decimals() {
    return ValueSamples.decimals();
  }

  @Provide
  Arbitrary<Long> longs() {
    return ValueSamples.digits().map(BigInteger::longValue);
  }

  @Property
  void decimalOperatorsAreExactOrFail(
      @ForAll("decimals") BigDecimal a, @ForAll("decimals") BigDecimal b) {
    assertDecimal(() -> of(a).plus(of(b)), a.add(b));
    assertDecimal(() -> of(a).minus(of(b)), a.subtract(b));
    assertDecimal(() -> of(a).times(of(b)), a.multiply(b));
    assertThat(of(a).modulo(of(b)).toObject())
        .isEqualTo(
            b.signum() == 0 ? null : a.remainder(b).setScale(Math.max(a.scale(), b.scale())));
    assertThat(Integer.signum(of(a).compare(of(b)))).isEqualTo(a.compareTo(b));
  }

  @Property
  void decimalQuotientsAreRoundedOnce(
      @ForAll("decimals") BigDecimal a,
      @ForAll("decimals") BigDecimal b,
      @ForAll @IntRange(max = 12) int scale) {
    if (b.signum() == 0) {
      assertThat(Numbers.divide(of(a), of(b), LongValue.of(scale)).isNull()).isTrue();
    } else {
      assertDecimal(
          () -> Numbers.divide(of(a), of(b), LongValue.of(scale)),
          a.divide(b, scale, RoundingMode.HALF_UP));
      assertLong(() -> Numbers.div(of(a), of(b)), a.divide(b, 0, RoundingMode.DOWN));
    }
  }

  @Property
  void decimalsRoundAsBigDecimalsDo(
      @ForAll("decimals") BigDecimal a, @ForAll @IntRange(min = -40, max = 40) int digits) {
    BigDecimal rounded = a.setScale(Math.min(digits, a.scale()), RoundingMode.HALF_UP);
    assertDecimal(
        () -> Numbers.round(of(a), LongValue.of(digits)),
        rounded.setScale(Math.max(0, rounded.scale())));
    assertDecimal(() -> Numbers.floor(of(a)), a.setScale(0, RoundingMode.FLOOR));
    assertDecimal(() -> Numbers.ceil(of(a)), a.setScale(0, RoundingMode.CEILING));
    assertDecimal(() -> Numbers.abs(of(a)), a.abs());
    int scale = Math.min(Math.abs(digits), 38);
    assertDecimal(() -> Casts.toDecimal(of(a), 38, scale), a.setScale(scale, RoundingMode.HALF_UP));
    assertLong(() -> Casts.toLong(of(a)), a.setScale(0, RoundingMode.HALF_UP));
  }

  @Property
  void decimalsBecomeTheNearestDouble(
      @ForAll("longs") long digits, @ForAll @IntRange(max = 24) int scale) {
    BigDecimal number = BigDecimal.valueOf(digits, scale);
    assertThat(Casts.toDouble(of(number)).get()).isEqualTo(Double.parseDouble(number.toString()));
  }

  @Property(tries = 300)
  void sumsInPlaceWidenAndNarrowAgain(@ForAll List<@From("longs") Long> terms) {
    DecimalValue sum = DecimalValue.of("0.00");
    BigDecimal expected = new BigDecimal("0.00");
    for (long term : terms) {
      sum.add(of(BigDecimal.valueOf(term, 2)));
      expected = expected.add(BigDecimal.valueOf(term, 2));
    }
    assertThat(sum.toBigDecimal()).isEqualTo(expected);
    assertThat(sum.isWide()).isEqualTo(expected.unscaledValue().bitLength() > 63);
  }

  @Property
  void integerOperatorsAreExactOrFail(@ForAll("longs") long a, @ForAll("longs") long b) {
    BigDecimal left = BigDecimal.valueOf(a);
    BigDecimal right = BigDecimal.valueOf(b);
    assertLong(() -> LongValue.of(a).plus(LongValue.of(b)), left.add(right));
    assertLong(() -> LongValue.of(a).minus(LongValue.of(b)), left.subtract(right));
    assertLong(() -> LongValue.of(a).times(LongValue.of(b)), left.multiply(right));
    assertLong(() -> Numbers.abs(LongValue.of(a)), left.abs());
    assertLong(
        () -> Numbers.round(LongValue.of(a), LongValue.of(-2)),
        left.setScale(-2, RoundingMode.HALF_UP));
    if (b != 0) {
      assertLong(() -> LongValue.of(a).modulo(LongValue.of(b)), left.remainder(right));
      assertLong(
          () -> Numbers.div(LongValue.of(a), LongValue.of(b)), left.divideToIntegralValue(right));
    }
  }

  @Test
  void anOverflowNamesItsOperands() {
    assertThatThrownBy(() -> LongValue.of(Long.MAX_VALUE).plus(LongValue.of(1)))
        .hasMessage("overflow: 9223372036854775807 + 1 does not fit a long");
  }

  private static DecimalValue of(BigDecimal number) {
    return DecimalValue.of(number.toPlainString());
  }

  private static void assertDecimal(Supplier<DecimalValue> operation, BigDecimal exact) {
    assertExact(operation, exact.precision() <= 38 ? exact : null);
  }

  private static void assertLong(Supplier<LongValue> operation, BigDecimal exact) {
    assertExact(operation, exact.toBigInteger().bitLength() < 64 ? exact.longValue() : null);
  }

  private static void assertExact(Supplier<? extends Value> operation, Object expectedIfItFits) {
    if (expectedIfItFits == null) {
      assertThatThrownBy(operation::get).isInstanceOf(ValueException.class);
    } else {
      assertThat(operation.get().toObject()).isEqualTo(expectedIfItFits);
    }
  }
}
