package dev.millrace.runtime.function;

import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/**
 * Conversions between types. Where a value does not fit, {@code toX} fails and {@code tryToX} gives
 * null. Digits that the new type lacks are rounded half away from zero.
 */
public final class Casts {
  private static final double LONG_LIMIT = 0x1p63;
  private static final double EXACT_LIMIT = 0x1p53;
  private static final int HIGHEST_EXACT_POWER = 22;

  private Casts() {}

  /** {@code cast(value as boolean)}. */
  public static BooleanValue toBoolean(Value value) {
    return checked(tryToBoolean(value), value, ColumnType.BOOLEAN);
  }

  /** {@code try_cast(value as boolean)}. Any number but zero is true. */
  public static BooleanValue tryToBoolean(Value value) {
    BooleanValue result = new BooleanValue();
    if (value.isNull()) {
      return result;
    } else if (!(value instanceof StringValue)) {
      result.set(toDouble(value).get() != 0);
    } else if (!parse(value, ColumnType.BOOLEAN, result)) {
      readShortBoolean(value.text(), result);
    }
    return result;
  }

  private static void readShortBoolean(String text, BooleanValue result) {
    String word = text.trim().toLowerCase(Locale.ROOT);
    if (List.of("t", "y", "yes", "1").contains(word)) {
      result.set(true);
    } else if (List.of("f", "n", "no", "0").contains(word)) {
      result.set(false);
    }
  }

  /** {@code cast(value as int)}. */
  public static LongValue toInt(Value value) {
    return checked(tryToInt(value), value, ColumnType.INT);
  }

  /** {@code try_cast(value as int)}. */
  public static LongValue tryToInt(Value value) {
    LongValue result = tryToLong(value);
    if (result.get() != (int) result.get()) {
      result.setNull();
    }
    return result;
  }

  /** {@code cast(value as long)}. */
  public static LongValue toLong(Value value) {
    return checked(tryToLong(value), value, ColumnType.LONG);
  }

  /** {@code try_cast(value as long)}. */
  public static LongValue tryToLong(Value value) {
    LongValue result = new LongValue();
    if (value.isNull()) {
      return result;
    } else if (value instanceof OrdinalValue) {
      result.set(value);
    } else if (value instanceof DoubleValue) {
      double whole = Numbers.nearestWhole(((DoubleValue) value).get());
      if (whole >= -LONG_LIMIT && whole < LONG_LIMIT) {
        result.set((long) whole);
      }
    } else if (value instanceof DecimalValue || !parse(value, ColumnType.LONG, result)) {
      DecimalValue whole = tryToDecimal(value, DecimalValue.MAX_PRECISION, 0);
      if (!whole.isNull() && !whole.isWide()) {
        result.set(whole.unscaled());
      }
    }
    return result;
  }

  /** The same integer, as a decimal without a fraction. */
  public static DecimalValue toDecimal(LongValue number) {
    DecimalValue result = new DecimalValue(0);
    if (!number.isNull()) {
      result.setUnscaled(number.get());
    }
    return result;
  }

  /** {@code cast(value as decimal(precision, scale))}. */
  public static DecimalValue toDecimal(Value value, int precision, int scale) {
    DecimalValue result = tryToDecimal(value, precision, scale);
    if (result.isNull() && !value.isNull()) {
      throw refusal(value, ColumnType.decimal(precision, scale));
    }
    return result;
  }

  /** {@code try_cast(value as decimal(precision, scale))}. */
  public static DecimalValue tryToDecimal(Value value, int precision, int scale) {
    DecimalValue result = new DecimalValue(scale);
    if (value.isNull()) {
      return result;
    } else if (value instanceof DecimalValue) {
      result.setRounded((DecimalValue) value, RoundingMode.HALF_UP);
    } else if (value instanceof OrdinalValue) {
      result.set(toDecimal(tryToLong(value)));
    } else if (value instanceof DoubleValue) {
      roundDouble((DoubleValue) value, result);
    } else if (!parse(value, ColumnType.decimal(precision, scale), result)) {
      result.setRounded((StringValue) value);
    }
    if (!result.fits(precision)) {
      result.setNull();
    }
    return result;
  }

  private static void roundDouble(DoubleValue number, DecimalValue result) {
    double digits = Numbers.nearestWhole(number.get() * Numbers.powerOfTen(result.scale()));
    if (Math.abs(digits) < EXACT_LIMIT && result.scale() <= HIGHEST_EXACT_POWER) {
      result.setUnscaled((long) digits);
    } else if (Double.isFinite(number.get())) {
      result.set(number.toBigDecimal().setScale(result.scale(), RoundingMode.HALF_UP));
    }
  }

  /** {@code cast(number as double)}: the nearest double. */
  public static DoubleValue toDouble(LongValue number) {
    DoubleValue result = new DoubleValue();
    if (!number.isNull()) {
      result.set((double) number.get());
    }
    return result;
  }

  /** {@code cast(number as double)}: the nearest double. */
  public static DoubleValue toDouble(DecimalValue number) {
    DoubleValue result = new DoubleValue();
    if (!number.isNull()) {
      result.set(number.toDouble());
    }
    return result;
  }

  /** {@code cast(value as double)}. */
  public static DoubleValue toDouble(Value value) {
    return checked(tryToDouble(value), value, ColumnType.DOUBLE);
  }

  /** {@code try_cast(value as double)}. */
  public static DoubleValue tryToDouble(Value value) {
    DoubleValue result = new DoubleValue();
    if (value.isNull()) {
      return result;
    } else if (value instanceof OrdinalValue) {
      result.set((double) ((OrdinalValue) value).get());
    } else if (value instanceof DecimalValue) {
      result.set(((DecimalValue) value).toDouble());
    } else if (value instanceof DoubleValue) {
      result.set(value);
    } else {
      parse(value, ColumnType.DOUBLE, result);
    }
    return result;
  }

  /** {@code cast(value as string)}, which always fits. */
  public static StringValue toText(Value value) {
    return value.isNull() ? new StringValue() : Strings.concat(value);
  }

  /** {@code cast(value as date)}. */
  public static DateValue toDate(Value value) {
    return checked(tryToDate(value), value, ColumnType.DATE);
  }

  /** {@code try_cast(value as date)}. A time of day is dropped. */
  public static DateValue tryToDate(Value value) {
    DateValue result = new DateValue();
    if (value instanceof DateValue) {
      result.set(value);
    } else if (value instanceof TimestampValue || !parse(value, ColumnType.DATE, result)) {
      TimestampValue time = tryToTimestamp(value);
      if (!time.isNull()) {
        result.set(Math.floorDiv(time.get(), TimestampValue.DAY));
      }
    }
    return result;
  }

  /** {@code cast(value as timestamp)}. */
  public static TimestampValue toTimestamp(Value value) {
    return checked(tryToTimestamp(value), value, ColumnType.TIMESTAMP);
  }

  /** {@code try_cast(value as timestamp)}. A date becomes its midnight. */
  public static TimestampValue tryToTimestamp(Value value) {
    TimestampValue result = new TimestampValue();
    if (value instanceof StringValue) {
      parse(value, ColumnType.TIMESTAMP, result);
    } else if (!value.isNull()) {
      result.set(Times.micros((OrdinalValue) value));
    }
    return result;
  }

  /** Reads a string into the result, which is left null if that fails. */
  private static boolean parse(Value string, ColumnType type, Value result) {
    StringValue text = (StringValue) string;
    if (!text.isNull() && result.parse(text.bytes(), text.offset(), text.end(), type)) {
      return true;
    }
    result.setNull();
    return false;
  }

  private static <V extends Value> V checked(V result, Value value, ColumnType type) {
    if (result.isNull() && !value.isNull()) {
      throw refusal(value, type);
    }
    return result;
  }

  private static ValueException refusal(Value value, ColumnType type) {
    return new ValueException(
        value instanceof StringValue
            ? "cannot cast " + value.describe() + " to " + type + "; try_cast would give null"
            : "overflow: " + value.describe() + " does not fit the type " + type);
  }
}
