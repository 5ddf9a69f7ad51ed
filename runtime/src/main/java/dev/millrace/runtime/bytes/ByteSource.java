package dev.millrace.runtime.bytes;

/** A position in a byte array that has {@link ByteSink#SLACK} spare bytes behind its content. */
public final class ByteSource {
  private byte[] bytes = new byte[0];
  private int position;

  /** Starts reading {@code bytes} at {@code position}. */
  public ByteSource reset(byte[] bytes, int position) {
    this.bytes = bytes;
    this.position = position;
    return this;
  }

  /** The array being read. */
  public byte[] bytes() {
    return bytes;
  }

  /** The index of the next byte. */
  public int position() {
    return position;
  }

  /** Moves past {@code count} bytes. */
  public void skip(int count) {
    position += count;
  }

  /** Reads one unsigned byte. */
  public int readByte() {
    return bytes[position++] & 0xFF;
  }

  /** Reads what {@link ByteSink#writeCount} wrote. */
  public int readCount() {
    int next = bytes[position++];
    int count = next & 0x7F;
    for (int shift = 7; next < 0; shift += 7) {
      next = bytes[position++];
      count |= (next & 0x7F) << shift;
    }
    return count;
  }
}
