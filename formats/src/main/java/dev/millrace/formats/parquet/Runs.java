package dev.millrace.formats.parquet;

import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import java.util.Arrays;

/**
 * Decodes Parquet's mix of repeated and bit-packed numbers a batch at a time. The library's decoder
 * gives one number a call and allocates for each run, which is most of the cost of reading a page.
 */
final class Runs {
  private byte[] bytes = new byte[0];
  private int position;
  private int width;
  private int leftInRun;
  private boolean isPacked;
  private long repeated;
  private long nextBit;

  void reset(byte[] page, int from, int bitWidth) {
    bytes = page;
    position = from;
    width = bitWidth;
    leftInRun = 0;
  }

  /** Passes over the next {@code count} numbers if they are one run of {@code value}. */
  boolean skipIfAll(int value, int count) {
    if (leftInRun == 0) {
      startRun();
    }
    boolean all = !isPacked && repeated == value && leftInRun >= count;
    leftInRun -= all ? count : 0;
    return all;
  }

  void read(long[] target, int count) {
    for (int done = 0; done < count; ) {
      if (leftInRun == 0) {
        startRun();
      }
      int end = done + Math.min(leftInRun, count - done);
      if (isPacked) {
        unpack(target, done, end);
      } else {
        Arrays.fill(target, done, end, repeated);
      }
      leftInRun -= end - done;
      done = end;
    }
  }

  private void startRun() {
    ByteSource source = new ByteSource().reset(bytes, position);
    int header = source.readCount();
    position = source.position();
    isPacked = (header & 1) != 0;
    if (isPacked) {
      leftInRun = Math.multiplyExact(header >>> 1, Byte.SIZE);
      nextBit = (long) position * Byte.SIZE;
      position += (header >>> 1) * width;
    } else {
      leftInRun = header >>> 1;
      repeated = wordAt(position) & ~(-1L << width);
      position += (width + Byte.SIZE - 1) / Byte.SIZE;
    }
  }

  private void unpack(long[] target, int from, int to) {
    long mask = ~(-1L << width);
    long bit = nextBit;
    byte[] page = bytes;
    int step = width;
    int index = from;
    if (((bit + (long) (to - from) * step) >>> 3) + Long.BYTES <= page.length) {
      for (; index < to; index++, bit += step) {
        target[index] = Words.little(page, (int) (bit >>> 3)) >>> (bit & 7) & mask;
      }
    }
    for (; index < to; index++, bit += step) {
      target[index] = wordAt((int) (bit >>> 3)) >>> (bit & 7) & mask;
    }
    nextBit = bit;
  }

  private long wordAt(int at) {
    return at <= bytes.length - Long.BYTES
        ? Words.little(bytes, at)
        : Words.little(Arrays.copyOfRange(bytes, at, at + Long.BYTES), 0);
  }
}
