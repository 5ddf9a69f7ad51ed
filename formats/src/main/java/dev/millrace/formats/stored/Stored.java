package dev.millrace.formats.stored;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.Days;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fills values from the forms that binary formats share. A method gives false if none fits. */
public final class Stored {
  private static final long MICROS_A_DAY = 86_400 * TimestampValue.SECOND;
  private static final long FIRST_SECOND = Days.FIRST * 86_400;
  private static final long LAST_SECOND = Days.LAST * 86_400 + 86_399;
  private static final long NANOS_A_SECOND = 1_000_000_000;

  private Stored() {}

  /** The size of a row group or stripe, which a writer holds in memory until it is full. */
  public static long groupBytes(Layout layout) {
    long usual = layout.partitionColumns().isEmpty() ? 64 << 20 : 8 << 20;
    return Math.min(usual, Runtime.getRuntime().maxMemory() / 32);
  }

  /** Returns the type of a stored decimal; one that is too wide for any reads as text. */
  public static ColumnType decimalType(int precision, int scale) {
    return precision <= DecimalValue.MAX_PRECISION
        ? ColumnType.decimal(precision, scale)
        : ColumnType.STRING;
  }

  /**
   * Returns the type to read a time with nanoseconds in: text, which keeps them, if that is wanted.
   */
  public static ColumnType nanosecondType(@Nullable ColumnType declared) {
    return ColumnType.STRING.equals(declared) ? ColumnType.STRING : ColumnType.TIMESTAMP;
  }

  /** Says why a stored value of this type gave false. */
  public static String reason(ColumnType type) {
    switch (type.kind()) {
      case STRING:
        return "the bytes are not valid UTF-8, and there is no binary type; leave the column out";
      case TIMESTAMP:
        return "the time is finer than a microsecond, or its year is beyond "
            + Days.LAST_YEAR
            + "; declaring the column as a string keeps nanoseconds";
      default:
        return "the value is out of the range of " + type;
    }
  }

  /** Takes days since 1970. */
  public static boolean setDate(long days, Value value) {
    ((DateValue) value).set(days);
    return days >= Days.FIRST && days <= Days.LAST;
  }

  /** Takes microseconds since 1970. */
  public static boolean setMicros(long micros, Value value) {
    ((TimestampValue) value).set(micros);
    return micros >= Days.FIRST * MICROS_A_DAY && micros < (Days.LAST + 1) * MICROS_A_DAY;
  }

  /** Takes a count of units since 1970 into a timestamp or a string. */
  public static boolean setTime(long count, long unitsASecond, Value value) {
    return setInstant(
        Math.floorDiv(count, unitsASecond),
        Math.floorMod(count, unitsASecond) * (NANOS_A_SECOND / unitsASecond),
        value);
  }

  /** Takes seconds since 1970, and the nanoseconds after that, into a timestamp or a string. */
  public static boolean setInstant(long seconds, long nanos, Value value) {
    if (seconds < FIRST_SECOND || seconds > LAST_SECOND) {
      return false;
    }
    long micros = seconds * TimestampValue.SECOND + nanos / 1000;
    if (value instanceof TimestampValue) {
      ((TimestampValue) value).set(micros);
      return nanos % 1000 == 0;
    }
    TimestampValue whole = new TimestampValue();
    whole.set(nanos % 1000 == 0 ? micros : seconds * TimestampValue.SECOND);
    ((StringValue) value)
        .set(
            text(whole)
                + (nanos % 1000 == 0
                    ? ""
                    : "." + Long.toString(NANOS_A_SECOND + nanos).substring(1)));
    return true;
  }

  /** Takes a count of units since midnight into a string, as there is no type for it. */
  public static boolean setTimeOfDay(long count, long unitsASecond, Value value) {
    boolean fits = setTime(count, unitsASecond, value);
    ((StringValue) value).set(fits ? value.toString().substring("1970-01-01 ".length()) : "");
    return fits;
  }

  /** Takes a decimal's digits, as big-endian two's complement, into a decimal or a string. */
  public static void setDecimal(byte[] bytes, int from, int length, int scale, Value value) {
    if (value instanceof DecimalValue && length > 0) {
      int first = Math.max(from, from + length - Long.BYTES);
      long digits = bytes[first];
      for (int at = first + 1; at < from + length; at++) {
        digits = digits << Byte.SIZE | (bytes[at] & 0xFF);
      }
      int sign = from;
      while (sign < first && bytes[sign] == digits >> 63) {
        sign++;
      }
      if (sign == first) {
        ((DecimalValue) value).setUnscaled(digits);
        return;
      }
    }
    BigDecimal number = new BigDecimal(new BigInteger(bytes, from, length), scale);
    value.setObject(value instanceof DecimalValue ? number : number.toPlainString());
  }

  /** Returns a decimal's digits as big-endian two's complement, in all of {@code target}. */
  public static byte[] digitsOf(DecimalValue number, byte[] target) {
    Arrays.fill(target, (byte) (number.signum() < 0 ? -1 : 0));
    if (number.isWide()) {
      byte[] digits = number.toBigDecimal().unscaledValue().toByteArray();
      System.arraycopy(digits, 0, target, target.length - digits.length, digits.length);
    } else {
      for (int back = 0; back < Math.min(target.length, Long.BYTES); back++) {
        target[target.length - 1 - back] = (byte) (number.unscaled() >> (Byte.SIZE * back));
      }
    }
    return target;
  }

  /** Returns the fewest bytes that hold the digits of any decimal of this precision. */
  public static int bytesOfDecimal(int precision) {
    return BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
  }

  /** Returns the text of a value that is not null. */
  public static String text(Value value) {
    ByteSink text = new ByteSink();
    value.format(text);
    return new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8);
  }
}
