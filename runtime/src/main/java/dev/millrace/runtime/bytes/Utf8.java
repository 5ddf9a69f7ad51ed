package dev.millrace.runtime.bytes;

/** Checks and measures UTF-8 where it lies. */
public final class Utf8 {
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Utf8() {}

  /** Whether the range is well formed: no overlong form, surrogate or cut-off character. */
  public static boolean isValid(byte[] bytes, int from, int to) {
    return isAscii(bytes, from, to) || isValidBeyondAscii(bytes, from, to);
  }

  /** Whether every byte of the range is below 128. */
  public static boolean isAscii(byte[] bytes, int from, int to) {
    int size = to - from;
    if (size <= Long.BYTES && from + Long.BYTES <= bytes.length) {
      return size == 0 || (Words.little(bytes, from) << (64 - 8 * size) & HIGH_BITS) == 0;
    }
    return (unionOf(bytes, from, to) & HIGH_BITS) == 0;
  }

  private static long unionOf(byte[] bytes, int from, int to) {
    long union = 0;
    if (to - from < Long.BYTES) {
      for (int at = from; at < to; at++) {
        union |= bytes[at];
      }
      return union;
    }
    int last = to - Long.BYTES;
    for (int at = from; at < last; at += Long.BYTES) {
      union |= Words.little(bytes, at);
    }
    return union | Words.little(bytes, last);
  }

  private static boolean isValidBeyondAscii(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      int lead = bytes[at] & 0xFF;
      int end = at + sizeOf(bytes[at]);
      if (lead >= 0x80) {
        if (lead < 0xC2 || lead > 0xF4 || end > to || !canFollow(lead, bytes[at + 1] & 0xFF)) {
          return false;
        }
        for (int next = at + 2; next < end; next++) {
          if (!isContinuation(bytes[next])) {
            return false;
          }
        }
      }
      at = end;
    }
    return true;
  }

  private static boolean canFollow(int lead, int second) {
    int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    return second >= lowest && second <= highest;
  }

  /** The number of bytes in the character that starts with this one. */
  public static int sizeOf(byte lead) {
    return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
  }

  private static boolean isContinuation(byte unit) {
    return unit < (byte) 0xC0;
  }

  /** The number of code points in a valid range. */
  public static int count(byte[] bytes, int from, int to) {
    int count = 0;
    for (int at = from; at < to; at++) {
      count += isContinuation(bytes[at]) ? 0 : 1;
    }
    return count;
  }

  /** The index that lies {@code count} code points into a valid range, or its end. */
  public static int skip(byte[] bytes, int from, int to, long count) {
    int at = from;
    for (long left = count; left > 0 && at < to; left--) {
      at += sizeOf(bytes[at]);
    }
    return at;
  }

  /** The index at which the character that holds this byte starts. */
  public static int startOf(byte[] bytes, int index) {
    int at = index;
    while (isContinuation(bytes[at])) {
      at--;
    }
    return at;
  }

  /** The character that starts at this index. */
  public static int codePointAt(byte[] bytes, int at) {
    int size = sizeOf(bytes[at]);
    int codePoint = bytes[at] & (0xFF >> size);
    for (int index = 1; index < size; index++) {
      codePoint = codePoint << 6 | (bytes[at + index] & 0x3F);
    }
    return codePoint;
  }
}
