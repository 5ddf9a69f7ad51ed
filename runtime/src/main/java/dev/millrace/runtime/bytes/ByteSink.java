package dev.millrace.runtime.bytes;

import java.util.Arrays;

/** A growing byte array to append to. */
public final class ByteSink {
  /**
   * Spare bytes behind the content, so that a whole word can be read or written at any position.
   */
  public static final int SLACK = 16;

  private byte[] bytes;
  private int length;

  /** Creates a small sink. */
  public ByteSink() {
    this(48);
  }

  /** Creates a sink that holds {@code capacity} bytes before it grows. */
  public ByteSink(int capacity) {
    bytes = new byte[capacity + SLACK];
  }

  /** The backing array, valid until the sink next grows. */
  public byte[] bytes() {
    return bytes;
  }

  /** How many bytes have been written. */
  public int length() {
    return length;
  }

  /** Cuts the content short, or extends it over bytes written after {@link #reserve}. */
  public void setLength(int length) {
    this.length = length;
  }

  /** Makes room for {@code count} more bytes and the slack, and returns the backing array. */
  public byte[] reserve(int count) {
    if (count > bytes.length - SLACK - length) {
      grow(count);
    }
    return bytes;
  }

  private void grow(int count) {
    int needed = Math.addExact(length, count + SLACK);
    bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
  }

  /** Appends the low eight bits. */
  public void writeByte(int value) {
    reserve(1)[length++] = (byte) value;
  }

  /** Appends part of an array. */
  public void write(byte[] source, int offset, int count) {
    System.arraycopy(source, offset, reserve(count), length, count);
    length += count;
  }

  /** Appends a non-negative number in as few bytes as it needs. */
  public void writeCount(int count) {
    byte[] target = reserve(5);
    int rest = count;
    while (rest >= 0x80) {
      target[length++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    target[length++] = (byte) rest;
  }
}
