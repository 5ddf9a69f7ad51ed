package dev.millrace.runtime.sort;

import java.util.Arrays;

/** Sorts longs by their upper halves, unsigned, highest differing bits first. */
final class RadixSort {
  private static final int SMALL = 24;
  private static final int FEWEST_BITS = 4;
  private static final int MOST_BITS = 11;

  private final int[][] bucketEndsByLevel = new int[Integer.SIZE / FEWEST_BITS + 1][];
  private long[] spare = new long[0];

  void sort(long[] entries, int from, int to) {
    if (to - from <= SMALL) {
      insertionSort(entries, from, to);
      return;
    }
    if (spare.length < to - from) {
      spare = new long[entries.length];
    }
    distribute(entries, from, to, 0);
    insertionSort(entries, from, to);
  }

  /** Sorts, except within buckets that are small enough for one last insertion sort. */
  private void distribute(long[] entries, int from, int to, int level) {
    long differing = 0;
    for (int index = from; index < to; index++) {
      differing |= entries[index] ^ entries[from];
    }
    int width = Integer.SIZE - Long.numberOfLeadingZeros(differing);
    if (width <= 0) {
      return;
    }
    int bits = Math.min(Math.min(width, MOST_BITS), 32 - Integer.numberOfLeadingZeros(to - from));
    int[] ends = scatter(entries, from, to, Integer.SIZE + width - bits, 1 << bits, level);
    int start = 0;
    for (int bucket = 0; bucket < 1 << bits; bucket++) {
      if (ends[bucket] - start > SMALL) {
        distribute(entries, from + start, from + ends[bucket], level + 1);
      }
      start = ends[bucket];
    }
  }

  private int[] scatter(long[] entries, int from, int to, int shift, int buckets, int level) {
    if (bucketEndsByLevel[level] == null) {
      bucketEndsByLevel[level] = new int[1 << MOST_BITS];
    }
    int[] next = bucketEndsByLevel[level];
    long[] target = spare;
    int mask = buckets - 1;
    Arrays.fill(next, 0, buckets, 0);
    for (int index = from; index < to; index++) {
      next[(int) (entries[index] >>> shift) & mask]++;
    }
    for (int bucket = 0, start = 0; bucket < buckets; bucket++) {
      int count = next[bucket];
      next[bucket] = start;
      start += count;
    }
    for (int index = from; index < to; index++) {
      long entry = entries[index];
      target[next[(int) (entry >>> shift) & mask]++] = entry;
    }
    System.arraycopy(target, 0, entries, from, to - from);
    return next;
  }

  private static void insertionSort(long[] entries, int from, int to) {
    for (int index = from + 1; index < to; index++) {
      long entry = entries[index];
      int at = index;
      for (; at > from && entries[at - 1] >>> 32 > entry >>> 32; at--) {
        entries[at] = entries[at - 1];
      }
      entries[at] = entry;
    }
  }
}
