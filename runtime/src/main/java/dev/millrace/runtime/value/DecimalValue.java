package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A decimal of a fixed scale: a scaled long, or a {@link BigDecimal} only where that overflows. */
public final class DecimalValue extends Value {
  /** The most digits that a decimal may have. */
  public static final int MAX_PRECISION = 38;

  final int scale;
  long unscaled;
  @Nullable BigDecimal wide;

  /** Creates a null with this many digits after the point. */
  public DecimalValue(int scale) {
    this.scale = scale;
  }

  /** Returns the value of a literal such as {@code 0.05}, with the scale that it is written in. */
  public static DecimalValue of(String text) {
    BigDecimal number = new BigDecimal(text);
    DecimalValue result = new DecimalValue(Math.max(0, number.scale()));
    result.set(number);
    return result;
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
    if (wide != null) { // Storing a reference costs more than testing it.
      wide = null;
    }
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
    if (wide == null && other.wide == null && !Overflow.inSum(unscaled, other.unscaled, sum)) {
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

  /** {@code +}, at the larger scale. It fails past 38 digits. */
  public DecimalValue plus(DecimalValue other) {
    DecimalValue result = new DecimalValue(Math.max(scale, other.scale));
    if (!isNull && !other.isNull) {
      DecimalMath.add(this, other, result);
    }
    return result;
  }

  /** {@code -}, at the larger scale. It fails past 38 digits. */
  public DecimalValue minus(DecimalValue other) {
    DecimalValue result = new DecimalValue(Math.max(scale, other.scale));
    if (!isNull && !other.isNull) {
      DecimalMath.subtract(this, other, result);
    }
    return result;
  }

  /** {@code *}, at the sum of the scales. It fails past 38 digits. */
  public DecimalValue times(DecimalValue other) {
    DecimalValue result = new DecimalValue(scale + other.scale);
    if (!isNull && !other.isNull) {
      DecimalMath.multiply(this, other, result);
    }
    return result;
  }

  /** {@code %}, with the sign of this number; null if the other is zero. */
  public DecimalValue modulo(DecimalValue other) {
    DecimalValue result = new DecimalValue(Math.max(scale, other.scale));
    if (!isNull && !other.isNull) {
      DecimalMath.remainder(this, other, result);
    }
    return result;
  }

  /** Takes a number that is not null, rounded to this scale. */
  public void setRounded(DecimalValue number, RoundingMode mode) {
    DecimalMath.rescale(number, mode, this);
  }

  /** Takes the number that a text spells, rounded half away from zero; null if it is no number. */
  public void setRounded(StringValue text) {
    int from = Ascii.trimStart(text.bytes, text.offset, text.end());
    BigDecimal number =
        DecimalText.readExactly(text.bytes, from, Ascii.trimEnd(text.bytes, from, text.end()));
    setObject(number == null ? null : number.setScale(scale, RoundingMode.HALF_UP));
  }

  /** Takes the quotient of two numbers that are not null, rounded to this scale; null for zero. */
  public void setQuotient(DecimalValue dividend, DecimalValue divisor, RoundingMode mode) {
    DecimalMath.divide(dividend, divisor, mode, this);
  }

  /** The nearest double. Meaningless when null. */
  public double toDouble() {
    return wide == null ? NearestDouble.of(unscaled, scale) : NearestDouble.of(wide);
  }

  /** -1, 0 or 1. Meaningless when null. */
  public int signum() {
    return wide == null ? Long.signum(unscaled) : wide.signum();
  }

  @Override
  public long fingerprint() {
    return Fingerprints.of(this);
  }

  @Override
  public void set(Value other) {
    DecimalValue that = (DecimalValue) other;
    if (that.isNull) {
      isNull = true;
    } else if (that.wide == null && that.scale == scale) {
      setUnscaled(that.unscaled);
    } else {
      setRounded(that, RoundingMode.UNNECESSARY);
    }
  }

  @Override
  public int compare(Value other) {
    DecimalValue that = (DecimalValue) other;
    if (wide == null && that.wide == null && scale == that.scale) {
      return Long.compare(unscaled, that.unscaled);
    }
    return DecimalMath.compare(this, that);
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
