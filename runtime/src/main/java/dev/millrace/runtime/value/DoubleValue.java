package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import java.math.BigDecimal;

/** A {@code double}. The zeros are equal, and NaN equals itself and is above every number. */
public final class DoubleValue extends Value {
  private static final int PRESENT = 0x80;

  double value;

  /** Returns a number. */
  public static DoubleValue of(double number) {
    DoubleValue result = new DoubleValue();
    result.set(number);
    return result;
  }

  /** The number. Meaningless when null. */
  public double get() {
    return value;
  }

  /** Takes a number. */
  public void set(double value) {
    this.value = value;
    isNull = false;
  }

  /** {@code +}. */
  public DoubleValue plus(DoubleValue other) {
    return unless(isNull || other.isNull, value + other.value);
  }

  /** {@code -}. */
  public DoubleValue minus(DoubleValue other) {
    return unless(isNull || other.isNull, value - other.value);
  }

  /** {@code *}. */
  public DoubleValue times(DoubleValue other) {
    return unless(isNull || other.isNull, value * other.value);
  }

  /** {@code /}; null if the other is zero. */
  public DoubleValue dividedBy(DoubleValue other) {
    return unless(isNull || other.isNull || other.value == 0, value / other.value);
  }

  /** {@code %}, with the sign of this number; null if the other is zero. */
  public DoubleValue modulo(DoubleValue other) {
    return unless(isNull || other.isNull || other.value == 0, value % other.value);
  }

  /** Returns a number that was computed from this one, or null if this is null. */
  public DoubleValue derive(double number) {
    return unless(isNull, number);
  }

  private static DoubleValue unless(boolean isNull, double number) {
    DoubleValue result = of(number);
    result.isNull = isNull;
    return result;
  }

  /** The fewest digits that read back as this number, which must be finite. */
  public BigDecimal toBigDecimal() {
    return ShortestDecimal.toBigDecimal(value);
  }

  @Override
  public long fingerprint() {
    return Fingerprints.mix(Double.doubleToLongBits(value + 0.0));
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
