package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;

/**
 * Compares and hashes keys a word at a time. Every array must have {@link ByteSink#SLACK} spare
 * bytes behind its content.
 */
public final class Keys {
  private static final long MIX = 0x9E3779B97F4A7C15L;
  private static final long FINISH = 0xD6E8FEB86659FD93L;

  /** A copy reads at least this many bytes, where the array has them. */
  static final int SHORT_COPY = 48;

  private Keys() {}

  /** Orders two keys of which neither is a proper prefix of the other, given the shorter length. */
  public static int compare(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
    for (int done = 0; done < length; done += Long.BYTES) {
      long leftWord = Words.little(left, leftAt + done);
      long rightWord = Words.little(right, rightAt + done);
      if (leftWord != rightWord) {
        int shift = Long.numberOfTrailingZeros(leftWord ^ rightWord) & ~7;
        return done + (shift >>> 3) >= length
            ? 0
            : ((int) (leftWord >>> shift) & 0xFF) - ((int) (rightWord >>> shift) & 0xFF);
      }
    }
    return 0;
  }

  /** How many of the first {@code length} bytes agree before one differs. */
  public static int shared(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
    for (int done = 0; done < length; done += Long.BYTES) {
      long difference = Words.little(left, leftAt + done) ^ Words.little(right, rightAt + done);
      if (difference != 0) {
        return Math.min(length, done + (Long.numberOfTrailingZeros(difference) >>> 3));
      }
    }
    return length;
  }

  /** Whether the first {@code length} bytes agree. */
  public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
    return shared(left, leftAt, right, rightAt, length) == length;
  }

  /** A hash whose bits are all well mixed, and which is the same in every JVM. */
  public static long hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    int at = from;
    for (; at + Long.BYTES < to; at += Long.BYTES) {
      hash = (hash ^ Words.little(bytes, at)) * MIX;
      hash ^= hash >>> 29;
    }
    if (at < to) {
      hash ^= Words.little(bytes, at) << (8 * (at - to));
    }
    hash = (hash ^ (hash >>> 32)) * MIX;
    hash = (hash ^ (hash >>> 32)) * FINISH;
    return hash ^ (hash >>> 32);
  }

  /**
   * Appends bytes. Short copies are all made equally long, so that their branches are predicted.
   */
  public static void append(ByteSink out, byte[] bytes, int from, int length) {
    int copied = Math.min(Math.max(length, SHORT_COPY), bytes.length - from);
    System.arraycopy(bytes, from, out.reserve(copied), out.length(), copied);
    out.setLength(out.length() + length);
  }
}
