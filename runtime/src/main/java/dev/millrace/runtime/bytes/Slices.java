package dev.millrace.runtime.bytes;

import java.util.Arrays;

/** Compares and searches parts of byte arrays. Most are short, so one word often settles it. */
public final class Slices {
  private static final long ONES = 0x0101010101010101L;

  private Slices() {}

  /** Whether two slices of one size hold the same bytes. */
  public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int size) {
    if (size <= Long.BYTES) {
      return head(left, leftAt, size) == head(right, rightAt, size);
    }
    return Arrays.equals(left, leftAt, leftAt + size, right, rightAt, rightAt + size);
  }

  /** Orders two slices by their unsigned bytes. */
  public static int compare(
      byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize) {
    int shared = Math.min(Math.min(leftSize, rightSize), Long.BYTES);
    long leftHead = Long.reverseBytes(head(left, leftAt, shared));
    long rightHead = Long.reverseBytes(head(right, rightAt, shared));
    if (leftHead != rightHead) {
      return Long.compareUnsigned(leftHead, rightHead);
    }
    return shared < Long.BYTES
        ? leftSize - rightSize
        : Arrays.compareUnsigned(
            left, leftAt, leftAt + leftSize, right, rightAt, rightAt + rightSize);
  }

  /** Returns up to eight bytes, the first one lowest, and zeros above them. */
  public static long head(byte[] bytes, int at, int size) {
    if (at + Long.BYTES <= bytes.length) {
      return Words.little(bytes, at) & ((1L << (4 * size) << (4 * size)) - 1);
    }
    long word = 0;
    for (int index = size - 1; index >= 0; index--) {
      word = word << 8 | (bytes[at + index] & 0xFF);
    }
    return word;
  }

  /** The index of the first place in a range that holds the wanted bytes, or -1. */
  public static int indexOf(byte[] bytes, int from, int to, byte[] wanted, int wantedAt, int size) {
    if (size == 0) {
      return from;
    }
    // Eight places are tried at once, by their first and last bytes.
    long firsts = (wanted[wantedAt] & 0xFF) * ONES;
    long lasts = (wanted[wantedAt + size - 1] & 0xFF) * ONES;
    int last = to - size;
    for (int at = from; at <= last; at += Long.BYTES) {
      int places = Math.min(last - at + 1, Long.BYTES);
      long misses =
          (head(bytes, at, places) ^ firsts) | (head(bytes, at + size - 1, places) ^ lasts);
      for (long hits = (misses - ONES) & ~misses & (ONES << 7); hits != 0; hits &= hits - 1) {
        int place = at + (Long.numberOfTrailingZeros(hits) >>> 3);
        if (place <= last && equal(bytes, place, wanted, wantedAt, size)) {
          return place;
        }
      }
    }
    return -1;
  }
}
