package dev.millrace.runtime.shuffle;

/**
 * One mapper's part of each reducer's memory. A reducer holds one open block of every sorted run,
 * so a mapper's blocks shrink as it writes runs, down to one row, which is never held.
 */
final class BlockAllowance {
  private static final int LARGEST_BLOCK = 64 << 10;

  // An open block may take twice its size, and this much for its objects and its leaf.
  private static final int OVERHEAD = 256;

  private long left;

  BlockAllowance(long reducerBytes, int mappers) {
    left = reducerBytes / Math.max(1, mappers);
  }

  int blockSizeForRun() {
    return spend(left / 4);
  }

  int blockSizeForLastRun() {
    return spend(left);
  }

  private int spend(long most) {
    long size = Math.min(LARGEST_BLOCK, (most - OVERHEAD) / 2);
    if (size <= 0) {
      return 0;
    }
    left -= 2 * size + OVERHEAD;
    return (int) size;
  }
}
