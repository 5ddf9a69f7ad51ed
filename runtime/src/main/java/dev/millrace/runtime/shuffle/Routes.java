package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.sort.Keys;

/**
 * The first four bytes of a key. Reducers divide the routes in order, so sorted rows are contiguous
 * for each reducer. The lowest two bits are the salt's mode, which is zero unless rows are copied.
 */
public final class Routes {
  /** The number of modes. */
  public static final int MODES = 4;

  private Routes() {}

  /** The usual route of the partition columns that are encoded in this part of an array. */
  public static int ofGroup(byte[] bytes, int from, int to) {
    return (int) (Keys.hash(bytes, from, to) >>> 32) & -MODES;
  }

  /** A route to one chosen reducer. */
  public static int toReducer(int reducer, int reducers, int mode) {
    long first = (((long) reducer << 32) + reducers - 1) / reducers;
    return (int) ((first + MODES - 1) & -MODES) | mode;
  }

  /** The reducer that a route leads to. */
  public static int reducerOf(int route, int reducers) {
    return (int) ((Integer.toUnsignedLong(route) * reducers) >>> 32);
  }

  static int modeOf(int route) {
    return route & (MODES - 1);
  }

  /** The route of the key that starts at this position. */
  public static int at(byte[] bytes, int keyStart) {
    return (int) (Words.big(bytes, keyStart) >>> 32);
  }
}
