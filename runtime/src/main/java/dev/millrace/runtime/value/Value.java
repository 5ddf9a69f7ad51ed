package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import org.jspecify.annotations.Nullable;

/**
 * A value that may be null. A row's values are refilled for each row, so whoever keeps one must
 * {@link #copy} it. Comparisons answer whether SQL's test is true, so they are false beside a null.
 */
public abstract class Value {
  static final int NULL_FIRST = 0x00;
  static final int NULL_LAST = 0xFF;

  boolean isNull = true;

  Value() {}

  /** Whether this is SQL's null. */
  public final boolean isNull() {
    return isNull;
  }

  /** Makes this null. */
  public final void setNull() {
    isNull = true;
  }

  /** Takes another value of this class. A string goes on sharing the other's bytes. */
  public abstract void set(Value other);

  /** Takes another value of this class, and stays valid when the other is refilled. */
  public void copy(Value other) {
    set(other);
  }

  /** Orders this and another value of its class. Neither may be null. */
  public abstract int compare(Value other);

  /** {@code ==}. */
  public boolean eq(Value other) {
    return !isNull && !other.isNull && compare(other) == 0;
  }

  /** {@code !=}. */
  public final boolean ne(Value other) {
    return !isNull && !other.isNull && !eq(other);
  }

  /** {@code <}. */
  public final boolean lt(Value other) {
    return !isNull && !other.isNull && compare(other) < 0;
  }

  /** {@code <=}. */
  public final boolean le(Value other) {
    return !isNull && !other.isNull && compare(other) <= 0;
  }

  /** {@code >}. */
  public final boolean gt(Value other) {
    return !isNull && !other.isNull && compare(other) > 0;
  }

  /** {@code >=}. */
  public final boolean ge(Value other) {
    return !isNull && !other.isNull && compare(other) >= 0;
  }

  /** {@code between}, with both ends included. */
  public final boolean between(Value low, Value high) {
    return ge(low) && le(high);
  }

  /** {@code not between}. */
  public final boolean notBetween(Value low, Value high) {
    return lt(low) || gt(high);
  }

  /** Whether the two belong to one group: equal, or both null. */
  public final boolean sameAs(Value other) {
    return isNull ? other.isNull : eq(other);
  }

  /**
   * Takes the value that a text spells. Outer spaces are ignored, except by a string, which goes on
   * sharing the bytes.
   *
   * @return false, leaving this undefined, if the text does not fit the type without rounding
   */
  public abstract boolean parse(byte[] bytes, int from, int to, ColumnType type);

  /** Appends the text that {@link #parse} reads back, as UTF-8. This must not be null. */
  public abstract void format(ByteSink out);

  /** Returns the text that {@link #format} writes. This must not be null. */
  public String text() {
    ByteSink out = new ByteSink();
    format(out);
    return Ascii.text(out.bytes(), 0, out.length());
  }

  /** Returns the value for a message: on one line, of a bounded length, and quoted if a string. */
  public String describe() {
    return isNull ? "null" : text();
  }

  /** A hash code that equal values share, and that is the same in every run. Not for a null. */
  public abstract long fingerprint();

  /** Appends the value so that {@link #read} restores it exactly. */
  public void write(ByteSink out) {
    writeKey(out, false, false);
  }

  /** Reads what {@link #write} wrote. A string shares the source's bytes. */
  public void read(ByteSource in) {
    readKey(in, false);
  }

  /** Appends bytes that sort as the value does, and that are no prefix of another value's. */
  public final void writeKey(ByteSink out, boolean descending, boolean nullsFirst) {
    if (isNull) {
      out.writeByte(nullsFirst ? NULL_FIRST : NULL_LAST);
    } else {
      encode(out, descending ? -1L : 0L);
    }
  }

  /** Reads what {@link #writeKey} wrote. The value does not share the source's bytes. */
  public final void readKey(ByteSource in, boolean descending) {
    int first = in.bytes()[in.position()] & 0xFF;
    isNull = first == NULL_FIRST || first == NULL_LAST;
    if (isNull) {
      in.skip(1);
    } else {
      decode(in, descending ? -1L : 0L);
    }
  }

  /**
   * Writes the key's bytes, each inverted where {@code flip} is all ones. None starts like a null.
   */
  abstract void encode(ByteSink out, long flip);

  abstract void decode(ByteSource in, long flip);

  /** Returns null, or the Boolean, Long, BigDecimal, Double, String, LocalDate or LocalDateTime. */
  public final @Nullable Object toObject() {
    return isNull ? null : box();
  }

  /** Takes null, or what {@link #toObject} gives; any integer will do for a long. */
  public final void setObject(@Nullable Object value) {
    if (value == null) {
      setNull();
    } else {
      unbox(value);
    }
  }

  abstract Object box();

  abstract void unbox(Object value);

  @Override
  public String toString() {
    return String.valueOf(toObject());
  }
}
