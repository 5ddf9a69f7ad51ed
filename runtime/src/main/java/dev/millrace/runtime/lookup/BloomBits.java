package dev.millrace.runtime.lookup;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.sort.Keys;
import java.io.Serializable;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** An immutable Bloom filter whose bits for a key share one word, so a probe misses cache once. */
public final class BloomBits implements Serializable {
  private static final long serialVersionUID = 1L;

  private final long[] words;

  private BloomBits(long[] words) {
    this.words = words;
  }

  /** Whether the key may have been added. One with a null was not. */
  public boolean mightContain(Probe key) {
    long hash = key.hash();
    long bits = bitsOf(hash);
    return (words[wordOf(hash, words.length)] & bits) == bits && !key.hasNull();
  }

  /** The memory that the filter takes. */
  public long bytes() {
    return (long) Long.BYTES * words.length;
  }

  private static int wordOf(long hash, int words) {
    return (int) (hash >>> 32) & (words - 1);
  }

  private static long bitsOf(long hash) {
    return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18);
  }

  /**
   * Takes keys from any number of threads. It starts large, and is halved to fit them at the end.
   */
  public static final class Builder implements ShuffleSink {
    // Halving a filter with this share of its bits set leaves about 1% false positives at most.
    private static final double SPARSE = 0.12;

    private final AtomicLongArray words;

    /** Creates a builder of a filter that takes at most this much memory. */
    public Builder(long maxBytes) {
      words = new AtomicLongArray((int) Long.highestOneBit(Math.max(1, maxBytes / Long.BYTES)));
    }

    @Override
    public void write(ShuffleKey key, Row row) {
      long hash = Keys.hash(key.bytes(), key.partitionStart(), key.groupLength());
      int at = wordOf(hash, words.length());
      long bits = bitsOf(hash);
      long seen = words.getPlain(at);
      while ((seen & bits) != bits && !words.compareAndSet(at, seen, seen | bits)) {
        seen = words.get(at);
      }
    }

    /** Returns the filter, once all writers have ended. */
    public BloomBits build() {
      int length = words.length();
      long[] folded = new long[length];
      long set = 0;
      for (int at = 0; at < length; at++) {
        folded[at] = words.getPlain(at);
        set += Long.bitCount(folded[at]);
      }
      for (; length > 1 && set < SPARSE * Long.SIZE * length; length /= 2) {
        for (int at = 0; at < length / 2; at++) {
          folded[at] |= folded[at + length / 2];
        }
      }
      return new BloomBits(Arrays.copyOf(folded, length));
    }
  }
}
