package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A decimal of a fixed scale: a scaled long, or a {@link BigDecimal} only where that overflows. */
public final class DecimalValue extends Value {
  final int scale;
  long unscaled;
  @Nullable BigDecimal wide;

  /** Creates a null with this many digits after the point. */
  public DecimalValue(int scale) {
    this.scale = scale;
  }

  /** The number of digits after the point. */
  public int scale() {
    return scale;
  }

  /** Whether the digits overflow a long, so that only {@link #toBigDecimal} gives them. */
  public boolean isWide() {
    return wide != null;
  }

  /** The digits without the point. Meaningless when null or wide. */
  public long unscaled() {
    return unscaled;
  }

  /** Takes the digits without the point. */
  public void setUnscaled(long unscaled) {
    this.unscaled = unscaled;
    wide = null;
    isNull = false;
  }

  /** The number. Meaningless when null. */
  public BigDecimal toBigDecimal() {
    return wide != null ? wide : BigDecimal.valueOf(unscaled, scale);
  }

  /** Takes a number that needs no rounding at this scale. */
  public void set(BigDecimal number) {
    BigDecimal scaled = number.setScale(scale, RoundingMode.UNNECESSARY);
    BigInteger digits = scaled.unscaledValue();
    setUnscaled(digits.longValue());
    if (digits.bitLength() >= Long.SIZE) {
      wide = scaled;
    }
  }

  /** Adds a number of this scale in place, widening without limit. Neither may be null. */
  public void add(DecimalValue other) {
    long sum = unscaled + other.unscaled;
    if (wide == null && other.wide == null && ((unscaled ^ sum) & (other.unscaled ^ sum)) >= 0) {
      unscaled = sum;
    } else {
      set(toBigDecimal().add(other.toBigDecimal()));
    }
  }

  /** Whether the number has at most this many digits. Meaningless when null. */
  public boolean fits(int precision) {
    if (wide != null) {
      return wide.precision() <= precision;
    }
    return precision > Digits.SAFE_COUNT
        || (unscaled < Digits.power(precision) && unscaled > -Digits.power(precision));
  }

  @Override
  public void set(Value other) {
    DecimalValue that = (DecimalValue) other;
    if (that.isNull) {
      isNull = true;
    } else if (that.wide == null && that.scale == scale) {
      setUnscaled(that.unscaled);
    } else {
      set(that.toBigDecimal());
    }
  }

  @Override
  public int compare(Value other) {
    DecimalValue that = (DecimalValue) other;
    if (wide == null && that.wide == null && scale == that.scale) {
      return Long.compare(unscaled, that.unscaled);
    }
    return toBigDecimal().compareTo(that.toBigDecimal());
  }

  @Override
  void encode(ByteSink out, long flip) {
    if (wide == null) {
      IntegerKeys.write(out, unscaled ^ flip);
    } else {
      IntegerKeys.writeWide(out, wide.unscaledValue().xor(BigInteger.valueOf(flip)));
    }
  }

  @Override
  void decode(ByteSource in, long flip) {
    if (IntegerKeys.isWide(in)) {
      wide = new BigDecimal(IntegerKeys.readWide(in).xor(BigInteger.valueOf(flip)), scale);
    } else {
      setUnscaled(IntegerKeys.read(in) ^ flip);
    }
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    return DecimalText.parse(bytes, from, to, type.precision(), this);
  }

  @Override
  public void format(ByteSink out) {
    DecimalText.format(this, out);
  }

  @Override
  Object box() {
    return toBigDecimal();
  }

  @Override
  void unbox(Object number) {
    set((BigDecimal) number);
  }
}
