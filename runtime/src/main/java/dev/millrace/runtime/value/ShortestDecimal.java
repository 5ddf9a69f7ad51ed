package dev.millrace.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * The decimal with the fewest digits that reads back as a given double, and the closest such.
 *
 * <p>The method is Giulietti's Schubfach: scale the interval of numbers that round to the double so
 * that it is between 1 and 10 wide. It then holds at most one multiple of ten, which is the answer
 * if there is one, and otherwise one of the integers beside the double. The scaling here is exact.
 */
final class ShortestDecimal {
  private static final double LOG10_2 = Math.log10(2);
  private static final double LOG10_THREE_QUARTERS = Math.log10(0.75);
  private static final long HIDDEN_BIT = 1L << 52;

  /** The digits, without trailing zeros. */
  final long digits;

  /** The power of ten that the digits are multiplied by. */
  final int exponent;

  /** Takes a finite number above zero. */
  ShortestDecimal(double number) {
    long bits = Double.doubleToRawLongBits(number);
    int biased = (int) (bits >>> 52);
    long mantissa = biased == 0 ? bits : (bits & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
    int twos = Math.max(biased, 1) - 1075;
    boolean closerBelow = mantissa == HIDDEN_BIT && biased > 1;
    int tens = (int) Math.floor(twos * LOG10_2 + (closerBelow ? LOG10_THREE_QUARTERS : 0));

    long open = mantissa & 1; // A tie reads back as the even neighbour.
    long found =
        choose(
            scale(4 * mantissa - (closerBelow ? 1 : 2), twos, tens) + open,
            scale(4 * mantissa, twos, tens),
            scale(4 * mantissa + 2, twos, tens) - open);
    for (; found % 10_000 == 0; tens += 4) {
      found /= 10_000;
    }
    for (; found % 10 == 0; tens++) {
      found /= 10;
    }
    digits = found;
    exponent = tens;
  }

  /** All three arguments are in quarters. */
  private static long choose(long lowest, long exact, long highest) {
    long below = exact >> 2;
    long roundBelow = below / 10 * 10;
    if (4 * roundBelow >= lowest) {
      return roundBelow;
    } else if (4 * (roundBelow + 10) <= highest) {
      return roundBelow + 10;
    } else if (4 * below < lowest) {
      return below + 1;
    } else if (4 * (below + 1) > highest) {
      return below;
    }
    long pastHalf = exact - (4 * below + 2);
    return pastHalf == 0 ? below + (below & 1) : pastHalf < 0 ? below : below + 1;
  }

  /** Returns {@code number * 2^twos / 10^tens}, cut off, with the last bit set if that lost any. */
  private static long scale(long number, int twos, int tens) {
    int shift = tens - twos;
    if (tens > 0 || -tens > NearestDouble.HIGHEST_FIVE || shift <= 0 || shift >= Long.SIZE) {
      return scaleWide(number, twos, tens);
    }
    long factor = NearestDouble.powerOfFive(-tens);
    long low = number * factor;
    long lost = low << (64 - shift);
    return Math.multiplyHigh(number, factor) << (64 - shift) | low >>> shift | (lost == 0 ? 0 : 1);
  }

  private static long scaleWide(long number, int twos, int tens) {
    BigInteger dividend =
        BigInteger.valueOf(number)
            .shiftLeft(Math.max(twos, 0))
            .multiply(BigInteger.TEN.pow(Math.max(-tens, 0)));
    BigInteger divisor = BigInteger.TEN.pow(Math.max(tens, 0)).shiftLeft(Math.max(-twos, 0));
    BigInteger[] result = dividend.divideAndRemainder(divisor);
    return result[0].longValue() | result[1].signum();
  }

  /** The same digits, for a finite number of any sign. */
  static BigDecimal toBigDecimal(double number) {
    if (number == 0) {
      return BigDecimal.ZERO;
    }
    ShortestDecimal decimal = new ShortestDecimal(Math.abs(number));
    return BigDecimal.valueOf(number < 0 ? -decimal.digits : decimal.digits, -decimal.exponent);
  }
}
