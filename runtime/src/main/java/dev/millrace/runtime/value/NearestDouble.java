package dev.millrace.runtime.value;

import java.math.BigDecimal;

/** Converts decimals to doubles, correctly rounded. */
final class NearestDouble {
  /** The highest power of five that a long holds. */
  static final int HIGHEST_FIVE = 27;

  private static final int HIGHEST_EXACT_TEN = 22;
  private static final long EXACT_LIMIT = 1L << 53;
  private static final long HIDDEN_BIT = 1L << 52;
  private static final int MOST_ULPS_OFF = 2;

  private static final long[] FIVES = new long[HIGHEST_FIVE + 1];
  private static final double[] TENS = new double[HIGHEST_EXACT_TEN + 1];

  static {
    for (int exponent = 0; exponent < FIVES.length; exponent++) {
      FIVES[exponent] = exponent == 0 ? 1 : 5 * FIVES[exponent - 1];
    }
    for (int exponent = 0; exponent < TENS.length; exponent++) {
      TENS[exponent] = exponent == 0 ? 1 : 10 * TENS[exponent - 1];
    }
  }

  private NearestDouble() {}

  static long powerOfFive(int exponent) {
    return FIVES[exponent];
  }

  /** Returns {@code digits / 10^scale}. */
  static double of(long digits, int scale) {
    if (scale <= HIGHEST_EXACT_TEN && digits > -EXACT_LIMIT && digits < EXACT_LIMIT) {
      return digits / TENS[scale]; // Both are exact, so the division is the only rounding.
    }
    return corrected(digits, scale);
  }

  static double of(BigDecimal number) {
    return Double.parseDouble(number.toString());
  }

  /** Divides, which may be a little off, and corrects that by the exact remainder. */
  private static double corrected(long digits, int scale) {
    long magnitude = Math.abs(digits);
    if (scale > HIGHEST_EXACT_TEN || magnitude < 0) {
      return of(BigDecimal.valueOf(digits, scale));
    }
    long bits = Double.doubleToRawLongBits(magnitude / TENS[scale]);
    long fraction = bits & (HIDDEN_BIT - 1);
    if (fraction <= MOST_ULPS_OFF || fraction >= HIDDEN_BIT - MOST_ULPS_OFF) {
      return of(BigDecimal.valueOf(digits, scale)); // The spacing of doubles changes nearby.
    }
    int twos = (int) (bits >>> 52) - 1075 + scale;
    long ulp = FIVES[scale] << Math.max(twos, 0);
    // Both terms overflow, but their difference is small and so comes out right.
    long remainder = (magnitude << Math.max(-twos, 0)) - (fraction | HIDDEN_BIT) * ulp;
    long below = bits + Math.floorDiv(remainder, ulp);
    long pastHalf = 2 * Math.floorMod(remainder, ulp) - ulp;
    long nearest = pastHalf == 0 ? below + (below & 1) : pastHalf < 0 ? below : below + 1;
    return Math.copySign(Double.longBitsToDouble(nearest), (double) digits);
  }
}
