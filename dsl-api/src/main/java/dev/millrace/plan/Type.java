package dev.millrace.plan;

import java.util.Locale;

/** The type of a column or expression. Precision and scale are zero unless it is a decimal. */
public record Type(Kind kind, int precision, int scale) {
  public static final int MAX_PRECISION = 38;
  public static final Type BOOLEAN = new Type(Kind.BOOLEAN, 0, 0);
  public static final Type INT = new Type(Kind.INT, 0, 0);
  public static final Type LONG = new Type(Kind.LONG, 0, 0);
  public static final Type DOUBLE = new Type(Kind.DOUBLE, 0, 0);
  public static final Type STRING = new Type(Kind.STRING, 0, 0);
  public static final Type DATE = new Type(Kind.DATE, 0, 0);
  public static final Type TIMESTAMP = new Type(Kind.TIMESTAMP, 0, 0);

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

  /** Returns {@code decimal(precision,scale)}. */
  public static Type decimal(int precision, int scale) {
    return new Type(Kind.DECIMAL, precision, scale);
  }

  /** Whether this is {@code int} or {@code long}. */
  public boolean isInteger() {
    return kind == Kind.INT || kind == Kind.LONG;
  }

  /** Whether arithmetic applies. */
  public boolean isNumber() {
    return isInteger() || kind == Kind.DECIMAL || kind == Kind.DOUBLE;
  }

  /** Returns the type as a pipeline spells it. */
  @Override
  public String toString() {
    String name = kind.name().toLowerCase(Locale.ROOT);
    return kind == Kind.DECIMAL ? name + "(" + precision + "," + scale + ")" : name;
  }
}
