package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import java.util.Arrays;

/** A hash table that numbers distinct keys from zero, in the order in which they are added. */
public final class KeyTable {
  private static final int FIRST_CAPACITY = 64;

  private final ByteSink keys = new ByteSink();
  // Each slot is a hash in the upper half and the key's number plus one in the lower, or zero.
  private long[] slots = new long[FIRST_CAPACITY];
  private int[] starts = new int[FIRST_CAPACITY / 2 + 1];
  private int size;

  /** The number of keys. */
  public int size() {
    return size;
  }

  /** About how much memory the keys take. */
  public long heldBytes() {
    return keys.length() + (2L * Long.BYTES + Integer.BYTES) * size;
  }

  /** Returns the key's number, or -1. No key of a table may be a proper prefix of another. */
  public int find(int hash, byte[] bytes, int from, int length) {
    int mask = slots.length - 1;
    for (int at = home(hash, mask); slots[at] != 0; at = (at + 1) & mask) {
      if ((int) (slots[at] >>> 32) == hash) {
        int number = (int) slots[at] - 1;
        if (Keys.equal(keys.bytes(), starts[number], bytes, from, length)) {
          return number;
        }
      }
    }
    return -1;
  }

  /** Adds a key that is not there yet, and returns its number. */
  public int add(int hash, byte[] bytes, int from, int length) {
    if (2 * size == slots.length) {
      grow();
    }
    Keys.append(keys, bytes, from, length);
    starts[++size] = keys.length();
    place(((long) hash << 32) | size);
    return size - 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    starts = Arrays.copyOf(starts, old.length + 1);
    for (long slot : old) {
      if (slot != 0) {
        place(slot);
      }
    }
  }

  private void place(long slot) {
    int mask = slots.length - 1;
    int at = home((int) (slot >>> 32), mask);
    while (slots[at] != 0) {
      at = (at + 1) & mask;
    }
    slots[at] = slot;
  }

  /** Skips the lowest bits, which are not random in a shuffle key's hash. */
  private static int home(int hash, int mask) {
    return (hash >>> 2) & mask;
  }

  /** The array that holds the keys. */
  public byte[] bytes() {
    return keys.bytes();
  }

  /** Where the key with this number starts in {@link #bytes}. */
  public int start(int number) {
    return starts[number];
  }

  /** Forgets all keys, keeping room for as many again. */
  public void clear() {
    if (size < slots.length / 16) {
      slots = new long[Math.max(FIRST_CAPACITY, 4 * Integer.highestOneBit(size))];
      starts = new int[slots.length / 2 + 1];
    } else {
      Arrays.fill(slots, 0);
    }
    keys.setLength(0);
    size = 0;
  }
}
