package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.Slices;
import java.math.BigDecimal;

/** The hash codes behind {@code hash(...)}. Users keep its results, so these may never change. */
public final class Fingerprints {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Fingerprints() {}

  /** Returns a hash that depends on both arguments and on their order. */
  public static long combine(long earlier, long next) {
    return mix(earlier * GOLDEN_RATIO + next);
  }

  /** The finishing step of SplitMix64. */
  static long mix(long number) {
    long bits = number + GOLDEN_RATIO;
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }

  static long of(byte[] bytes, int from, int to) {
    long hash = to - from + 1L;
    for (int at = from; at < to; at += Long.BYTES) {
      hash = combine(hash, Slices.head(bytes, at, Math.min(to - at, Long.BYTES)));
    }
    return hash;
  }

  /** Trailing zeros are ignored, and a whole number hashes as the integer does. */
  static long of(DecimalValue number) {
    if (number.wide != null) {
      BigDecimal shortest = number.wide.stripTrailingZeros();
      BigDecimal plain = shortest.setScale(Math.max(0, shortest.scale()));
      return combine(plain.scale(), plain.unscaledValue().longValue());
    }
    long digits = number.unscaled;
    int scale = number.scale;
    for (; scale > 0 && digits % 10 == 0; scale--) {
      digits /= 10;
    }
    return combine(scale, digits);
  }
}
