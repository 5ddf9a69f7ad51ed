package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;

/**
 * The parts of one record within an array. A record is the key's length, the payload's length, the
 * key and the payload; the lengths are as {@link ByteSink#writeCount} writes them.
 */
public class RecordView {
  private static final int SHORT_HEADER = 2;

  byte[] bytes = new byte[0];
  int start;
  int keyStart;
  int keyEnd;
  int end;

  /** Starts a record at the sink's end. Its payload is what is written until {@link #finish}. */
  public static int begin(ByteSink out, byte[] key, int keyStart, int keyLength) {
    int start = out.length();
    out.reserve(SHORT_HEADER);
    out.setLength(start + SHORT_HEADER);
    Keys.append(out, key, keyStart, keyLength);
    return start;
  }

  /** Completes the record for which {@link #begin} returned {@code start}. */
  public static void finish(ByteSink out, int start, int keyLength) {
    int payloadLength = out.length() - start - SHORT_HEADER - keyLength;
    if ((keyLength | payloadLength) < 0x80) {
      out.bytes()[start] = (byte) keyLength;
      out.bytes()[start + 1] = (byte) payloadLength;
    } else {
      widenHeader(out, start, keyLength, payloadLength);
    }
  }

  private static void widenHeader(ByteSink out, int start, int keyLength, int payloadLength) {
    ByteSink header = new ByteSink(10);
    header.writeCount(keyLength);
    header.writeCount(payloadLength);
    byte[] bytes = out.reserve(header.length());
    int body = keyLength + payloadLength;
    System.arraycopy(bytes, start + SHORT_HEADER, bytes, start + header.length(), body);
    System.arraycopy(header.bytes(), 0, bytes, start, header.length());
    out.setLength(start + header.length() + body);
  }

  /** Moves to the record that starts at this position. */
  public final void moveTo(byte[] array, int position) {
    if (bytes != array) { // Storing a reference costs more than testing it.
      bytes = array;
    }
    start = position;
    int keyLength = array[position];
    int payloadLength = array[position + 1];
    if ((keyLength | payloadLength) < 0) {
      readWideHeader();
      return;
    }
    keyStart = position + SHORT_HEADER;
    keyEnd = keyStart + keyLength;
    end = keyEnd + payloadLength;
  }

  private void readWideHeader() {
    ByteSource header = new ByteSource().reset(bytes, start);
    int keyLength = header.readCount();
    int payloadLength = header.readCount();
    keyStart = header.position();
    keyEnd = keyStart + keyLength;
    end = keyEnd + payloadLength;
  }

  /** The array that holds the record. */
  public final byte[] bytes() {
    return bytes;
  }

  /** Where the key starts. */
  public final int keyStart() {
    return keyStart;
  }

  /** Where the key ends and the payload starts. */
  public final int keyEnd() {
    return keyEnd;
  }

  /** The key's size. */
  public final int keyLength() {
    return keyEnd - keyStart;
  }

  /** Where the record ends. */
  public final int end() {
    return end;
  }

  /** The size of the whole record. */
  public final int size() {
    return end - start;
  }

  /** Appends the whole record. */
  public final void appendTo(ByteSink out) {
    Keys.append(out, bytes, start, end - start);
  }

  /** Whether the two keys agree in their first {@code length} bytes. */
  public final boolean startsLike(RecordView other, int length) {
    return Keys.equal(bytes, keyStart, other.bytes, other.keyStart, length);
  }

  /** Orders the keys of two records whose first {@code skipped} bytes agree. */
  public final int compareKey(RecordView other, int skipped) {
    int length = Math.min(keyLength(), other.keyLength()) - skipped;
    return Keys.compare(bytes, keyStart + skipped, other.bytes, other.keyStart + skipped, length);
  }
}
