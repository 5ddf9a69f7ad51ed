package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;

/** Reads and writes runs of decimal digits, eight at a time. */
final class Digits {
  /** What the readers give for anything but digits. */
  static final long INVALID = -1;

  /** The most digits that always fit a long. */
  static final int SAFE_COUNT = 18;

  static final long ZEROS = 0x3030303030303030L;

  private static final int WORD_LIMIT = 100_000_000;
  private static final long[] POWERS = new long[SAFE_COUNT + 1];

  static {
    POWERS[0] = 1;
    for (int exponent = 1; exponent < POWERS.length; exponent++) {
      POWERS[exponent] = 10 * POWERS[exponent - 1];
    }
  }

  private Digits() {}

  /** Ten to a power of at most {@link #SAFE_COUNT}. */
  static long power(int exponent) {
    return POWERS[exponent];
  }

  /** Reads from one to {@link #SAFE_COUNT} digits. */
  static long read(byte[] bytes, int from, int to) {
    return fitsWord(bytes, from, to)
        ? valueOf(rightAligned(bytes, from, to))
        : readLonger(bytes, from, to);
  }

  static boolean fitsWord(byte[] bytes, int from, int to) {
    return ((to - from - 1) & ~7) == 0 && from + Long.BYTES <= bytes.length;
  }

  /** Loads a short range so that each digit becomes its value, and the last is the highest byte. */
  static long rightAligned(byte[] bytes, int from, int to) {
    return (Words.little(bytes, from) ^ ZEROS) << (64 - 8 * (to - from));
  }

  static boolean areDigits(long lanes) {
    return (((lanes + 0x7676767676767676L) | lanes) & 0x8080808080808080L) == 0;
  }

  /** Merges neighbouring lanes three times: eight digits, four pairs, two fours, one number. */
  static long valueOf(long lanes) {
    if (!areDigits(lanes)) {
      return INVALID;
    }
    long pairs = (lanes * 10 + (lanes >>> 8)) & 0x00FF00FF00FF00FFL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
    return (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL;
  }

  private static long readLonger(byte[] bytes, int from, int to) {
    if (to <= from || to - from > SAFE_COUNT) {
      return INVALID;
    }
    if (to - from > Long.BYTES) {
      long high = read(bytes, from, to - Long.BYTES);
      long low = valueOf(rightAligned(bytes, to - Long.BYTES, to));
      return (high | low) < 0 ? INVALID : high * WORD_LIMIT + low;
    }
    long lanes = 0;
    for (int at = from; at < to; at++) {
      lanes = lanes >>> 8 | (long) (bytes[at] ^ '0') << 56;
    }
    return valueOf(lanes);
  }

  /** The index of the first byte that is no digit, or {@code to}. */
  static int end(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at;
  }

  /** The number of digits in a number that is not negative. */
  static int count(long number) {
    int estimate = ((64 - Long.numberOfLeadingZeros(number | 1)) * 1233) >>> 12; // log10(2) * 4096
    return (number | 1) >= POWERS[estimate] ? estimate + 1 : estimate;
  }

  /** Appends a number, with its sign if it is negative. */
  static void writeSigned(ByteSink out, long number) {
    if (number >= 0) {
      write(out, number, count(number));
    } else {
      out.writeByte('-');
      long tens = -(number / 10); // The lowest long has no opposite.
      if (tens != 0) {
        write(out, tens, count(tens));
      }
      write(out, -(number % 10), 1);
    }
  }

  /** Appends a number that is not negative as exactly {@code width} digits. */
  static void write(ByteSink out, long number, int width) {
    if (width > Long.BYTES) {
      writeLonger(out, number, width);
    } else {
      long text = (lanesOf(number) | ZEROS) >>> (64 - 8 * width);
      Words.putLittle(out.reserve(width), out.length(), text);
      out.setLength(out.length() + width);
    }
  }

  private static void writeLonger(ByteSink out, long number, int width) {
    long high = number / WORD_LIMIT;
    write(out, high, width - Long.BYTES);
    write(out, number - high * WORD_LIMIT, Long.BYTES);
  }

  /** The inverse of {@link #valueOf}. Each step divides all lanes at once, by multiplying. */
  static long lanesOf(long number) {
    long high = number / 10_000;
    long fours = high | (number - high * 10_000) << 32;
    long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - hundreds * 100) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - tens * 10) << 8;
  }
}
