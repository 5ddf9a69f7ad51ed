package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Slices;
import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.bytes.Words;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/** A {@code string}: a slice of valid UTF-8, whose byte order is code point order. */
public final class StringValue extends Value {
  private static final byte[] NONE = new byte[0];
  private static final int LONGEST_DESCRIPTION = 200;

  // UTF-8 has no byte above 0xF4, so a key can raise each byte by two without carrying. That frees
  // 0 for null and 1 for the end, and nothing needs escaping.
  private static final int END = 1;
  private static final long ONES = 0x0101010101010101L;
  private static final long SHIFT = 2 * ONES;

  byte[] bytes = NONE;
  int offset;
  int length;
  private byte[] own = NONE;

  /** Returns a text. */
  public static StringValue of(String text) {
    StringValue result = new StringValue();
    result.set(text);
    return result;
  }

  /** The array that holds the text. It may hold other data too, and must not be changed. */
  public byte[] bytes() {
    return bytes;
  }

  /** Where the text starts in {@link #bytes}. */
  public int offset() {
    return offset;
  }

  /** The text's size in bytes. */
  public int length() {
    return length;
  }

  /** Where the text ends in {@link #bytes}. */
  public int end() {
    return offset + length;
  }

  /** Points at valid UTF-8, without copying it. */
  public void set(byte[] bytes, int offset, int length) {
    if (this.bytes != bytes) { // Storing a reference costs more than testing it.
      this.bytes = bytes;
    }
    this.offset = offset;
    this.length = length;
    isNull = false;
  }

  /** Takes a text. */
  public void set(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    int size = encoded.length;
    // A short text gets room for a word, so that it is compared as one.
    set(size < Long.BYTES ? Arrays.copyOf(encoded, Long.BYTES) : encoded, 0, size);
  }

  @Override
  public void set(Value other) {
    StringValue that = (StringValue) other;
    set(that.bytes, that.offset, that.length);
    isNull = that.isNull;
  }

  @Override
  public void copy(Value other) {
    StringValue that = (StringValue) other;
    if (that.isNull) {
      isNull = true;
    } else {
      System.arraycopy(that.bytes, that.offset, ownWithRoom(that.length), 0, that.length);
      set(own, 0, that.length);
    }
  }

  private byte[] ownWithRoom(int size) {
    if (own.length < size + Long.BYTES) {
      own = Arrays.copyOf(own, Math.max(size + Long.BYTES, own.length * 2));
    }
    return own;
  }

  @Override
  public int compare(Value other) {
    StringValue that = (StringValue) other;
    return Slices.compare(bytes, offset, length, that.bytes, that.offset, that.length);
  }

  @Override
  public boolean eq(Value other) {
    StringValue that = (StringValue) other;
    return !isNull
        && !that.isNull
        && length == that.length
        && Slices.equal(bytes, offset, that.bytes, that.offset, length);
  }

  @Override
  public void write(ByteSink out) {
    out.writeCount(isNull ? 0 : length + 1);
    if (!isNull) {
      out.write(bytes, offset, length);
    }
  }

  @Override
  public void read(ByteSource in) {
    int size = in.readCount() - 1;
    if (size < 0) {
      isNull = true;
    } else {
      set(in.bytes(), in.position(), size);
      in.skip(size);
    }
  }

  @Override
  void encode(ByteSink out, long flip) {
    byte[] target = out.reserve(length + 1);
    int at = out.length();
    int done = 0;
    for (; done < length && offset + done + Long.BYTES <= bytes.length; done += Long.BYTES) {
      Words.putLittle(target, at + done, (Words.little(bytes, offset + done) + SHIFT) ^ flip);
    }
    for (; done < length; done++) {
      target[at + done] = (byte) ((bytes[offset + done] + SHIFT) ^ flip);
    }
    target[at + length] = (byte) (END ^ flip);
    out.setLength(at + length + 1);
  }

  @Override
  void decode(ByteSource in, long flip) {
    for (int size = 0; ; size += Long.BYTES) {
      long word = Words.little(in.bytes(), in.position() + size) ^ flip;
      long text = word - SHIFT;
      Words.putLittle(ownWithRoom(size), size, text);
      long ends = text & ~word & (ONES << 7); // The lowest set bit marks the first byte below two.
      if (ends != 0) {
        set(own, 0, size + (Long.numberOfTrailingZeros(ends) >>> 3));
        in.skip(length + 1);
        return;
      }
    }
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    set(bytes, from, to - from);
    return Utf8.isValid(bytes, from, to);
  }

  @Override
  public void format(ByteSink out) {
    out.write(bytes, offset, length);
  }

  @Override
  public String text() {
    return new String(bytes, offset, length, StandardCharsets.UTF_8);
  }

  @Override
  public String describe() {
    if (isNull) {
      return "null";
    }
    StringBuilder shown = new StringBuilder("\"");
    String text = text();
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (index >= LONGEST_DESCRIPTION && !Character.isLowSurrogate(next)) {
        return shown.append("\"...").toString();
      } else if (Character.isISOControl(next)) {
        shown.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
      } else {
        shown.append(next == '"' ? "\\" : "").append(next);
      }
    }
    return shown.append('"').toString();
  }

  @Override
  public long fingerprint() {
    return Fingerprints.of(bytes, offset, end());
  }

  @Override
  Object box() {
    return text();
  }

  @Override
  void unbox(Object text) {
    set((String) text);
  }
}
