package dev.millrace.runtime.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The declared type of a column. */
public final class ColumnType {
  public static final ColumnType BOOLEAN = new ColumnType(Kind.BOOLEAN, 0, 0);
  public static final ColumnType INT = new ColumnType(Kind.INT, 0, 0);
  public static final ColumnType LONG = new ColumnType(Kind.LONG, 0, 0);
  public static final ColumnType DOUBLE = new ColumnType(Kind.DOUBLE, 0, 0);
  public static final ColumnType STRING = new ColumnType(Kind.STRING, 0, 0);
  public static final ColumnType DATE = new ColumnType(Kind.DATE, 0, 0);
  public static final ColumnType TIMESTAMP = new ColumnType(Kind.TIMESTAMP, 0, 0);

  /** The families of types. */
  public enum Kind {
    BOOLEAN,
    INT,
    LONG,
    DECIMAL,
    DOUBLE,
    STRING,
    DATE,
    TIMESTAMP
  }

  private final Kind kind;
  private final int precision;
  private final int scale;

  private ColumnType(Kind kind, int precision, int scale) {
    this.kind = kind;
    this.precision = precision;
    this.scale = scale;
  }

  /** Returns {@code decimal(precision,scale)}. */
  public static ColumnType decimal(int precision, int scale) {
    return new ColumnType(Kind.DECIMAL, precision, scale);
  }

  /** Reads what {@link #toString} gives. */
  public static ColumnType parse(String text) {
    String[] parts = text.split("[(,)]", -1);
    Kind kind = Kind.valueOf(parts[0].toUpperCase(Locale.ROOT));
    return kind == Kind.DECIMAL
        ? decimal(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]))
        : new ColumnType(kind, 0, 0);
  }

  /** The family. */
  public Kind kind() {
    return kind;
  }

  /** The most digits of a decimal; zero for other types. */
  public int precision() {
    return precision;
  }

  /** A decimal's digits after the point; zero for other types. */
  public int scale() {
    return scale;
  }

  /** Returns a new holder for this type, set to null. */
  public Value newValue() {
    switch (kind) {
      case BOOLEAN:
        return new BooleanValue();
      case DECIMAL:
        return new DecimalValue(scale);
      case DOUBLE:
        return new DoubleValue();
      case STRING:
        return new StringValue();
      case DATE:
        return new DateValue();
      case TIMESTAMP:
        return new TimestampValue();
      default:
        return new LongValue();
    }
  }

  /** Returns the value that a text spells, as {@link Value#parse} reads it. */
  public Value valueOf(String text) {
    StringValue string = StringValue.of(text);
    Value value = newValue();
    if (!value.parse(string.bytes, 0, string.length, this)) {
      throw new ValueException(string.describe() + " does not fit the type " + this);
    }
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColumnType && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** Returns the type as a pipeline spells it. */
  @Override
  public String toString() {
    String name = kind.name().toLowerCase(Locale.ROOT);
    return kind == Kind.DECIMAL ? name + "(" + precision + "," + scale + ")" : name;
  }
}
