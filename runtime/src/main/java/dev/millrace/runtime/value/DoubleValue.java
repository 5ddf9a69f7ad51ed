package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;

/** A {@code double}. The zeros are equal, and NaN equals itself and is above every number. */
public final class DoubleValue extends Value {
  private static final int PRESENT = 0x80;

  double value;

  /** The number. Meaningless when null. */
  public double get() {
    return value;
  }

  /** Takes a number. */
  public void set(double value) {
    this.value = value;
    isNull = false;
  }

  @Override
  public void set(Value other) {
    value = ((DoubleValue) other).value;
    isNull = other.isNull;
  }

  @Override
  public int compare(Value other) {
    return Double.compare(value + 0.0, ((DoubleValue) other).value + 0.0);
  }

  @Override
  public void write(ByteSink out) {
    if (isNull) {
      out.writeByte(NULL_LAST);
    } else {
      writeBits(out, value, 0);
    }
  }

  @Override
  void encode(ByteSink out, long flip) {
    writeBits(out, value + 0.0, flip); // Adding zero turns -0.0 into 0.0.
  }

  private static void writeBits(ByteSink out, double number, long flip) {
    long bits = Double.doubleToLongBits(number);
    out.writeByte(PRESENT);
    Words.putBig(
        out.reserve(Long.BYTES), out.length(), bits ^ ((bits >> 63) | Long.MIN_VALUE) ^ flip);
    out.setLength(out.length() + Long.BYTES);
  }

  @Override
  void decode(ByteSource in, long flip) {
    long ordered = Words.big(in.bytes(), in.position() + 1) ^ flip;
    value = Double.longBitsToDouble(ordered ^ ((~ordered >> 63) | Long.MIN_VALUE));
    in.skip(1 + Long.BYTES);
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    return DoubleText.parse(bytes, from, to, this);
  }

  @Override
  public void format(ByteSink out) {
    DoubleText.format(value, out);
  }

  @Override
  Object box() {
    return value;
  }

  @Override
  void unbox(Object number) {
    set(((Number) number).doubleValue());
  }
}
