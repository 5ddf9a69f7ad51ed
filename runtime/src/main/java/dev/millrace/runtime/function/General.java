package dev.millrace.runtime.function;

import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.Fingerprints;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import java.util.Arrays;

/** Functions of values of any type. */
public final class General {
  private static final long NULL_HASH = 0x6E756C6CL;

  private General() {}

  /** Whether the value is not null. */
  public static BooleanValue hasValue(Value value) {
    return BooleanValue.of(!value.isNull());
  }

  /** Whether the text is neither null nor empty. */
  public static BooleanValue hasValue(StringValue text) {
    return BooleanValue.of(!text.isNull() && text.length() > 0);
  }

  /** The first value, or the second if that is null. */
  public static <V extends Value> V coalesce(V value, V fallback) {
    return value.isNull() ? fallback : value;
  }

  /** The lowest of the values that are not null. */
  @SafeVarargs
  public static <V extends Value> V least(V... values) {
    V least = values[0];
    for (V value : values) {
      least = least.isNull() || value.lt(least) ? value : least;
    }
    return least;
  }

  /** The highest of the values that are not null. */
  @SafeVarargs
  public static <V extends Value> V greatest(V... values) {
    V greatest = values[0];
    for (V value : values) {
      greatest = greatest.isNull() || value.gt(greatest) ? value : greatest;
    }
    return greatest;
  }

  /** A number that is never negative or null, and the same in every run and release. */
  public static LongValue hash(Value... values) {
    long hash = 1;
    for (Value value : values) {
      hash = Fingerprints.combine(hash, value.isNull() ? NULL_HASH : value.fingerprint());
    }
    return LongValue.of(hash >>> 1);
  }

  /** Joins the parts of an argument list that is too long for one method to compute. */
  @SafeVarargs
  public static <V extends Value> V[] arguments(V[] first, V[]... others) {
    V[] all = first;
    for (V[] part : others) {
      all = Arrays.copyOf(all, all.length + part.length);
      System.arraycopy(part, 0, all, all.length - part.length, part.length);
    }
    return all;
  }

  /** The value, or null if it equals the other. */
  public static BooleanValue nullif(BooleanValue value, BooleanValue other) {
    return value.eq(other) ? new BooleanValue() : value;
  }

  /** The value, or null if it equals the other. */
  public static LongValue nullif(LongValue value, LongValue other) {
    return value.eq(other) ? new LongValue() : value;
  }

  /** The value, or null if it equals the other. */
  public static DecimalValue nullif(DecimalValue value, DecimalValue other) {
    return value.eq(other) ? new DecimalValue(value.scale()) : value;
  }

  /** The value, or null if it equals the other. */
  public static DoubleValue nullif(DoubleValue value, DoubleValue other) {
    return value.eq(other) ? new DoubleValue() : value;
  }

  /** The value, or null if it equals the other. */
  public static StringValue nullif(StringValue value, StringValue other) {
    return value.eq(other) ? new StringValue() : value;
  }

  /** The value, or null if it equals the other. */
  public static DateValue nullif(DateValue value, DateValue other) {
    return value.eq(other) ? new DateValue() : value;
  }

  /** The value, or null if it equals the other. */
  public static TimestampValue nullif(TimestampValue value, TimestampValue other) {
    return value.eq(other) ? new TimestampValue() : value;
  }
}
