package dev.millrace.runtime.job;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** A value that is given when a pipeline runs. */
public final class Parameter {
  private final String name;
  private final ColumnType type;
  private boolean nonNegative;
  private @Nullable Value value;

  Parameter(String name, ColumnType type) {
    this.name = name;
    this.type = type;
  }

  /** States the default, as text. */
  public Parameter byDefault(String text) {
    set(text);
    return this;
  }

  /** Makes null the default. */
  public Parameter byDefaultNull() {
    set(null);
    return this;
  }

  /** Refuses null and negative values, as for a count of rows. */
  public Parameter nonNegative() {
    nonNegative = true;
    return this;
  }

  /**
   * Sets the value: null, a Java value of the parameter's type, or its text.
   *
   * @throws UsageException if it does not fit the type
   */
  public void set(@Nullable Object newValue) {
    try {
      value = newValue == null ? type.newValue() : type.valueOf(textOf(newValue));
    } catch (ValueException e) {
      throw new UsageException("parameter '" + name + "': " + e.getMessage());
    }
  }

  /** Returns the text that stands for a Java value of one of the column types. */
  public static String textOf(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    return value instanceof LocalDateTime
        ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((LocalDateTime) value)
        : value.toString();
  }

  String name() {
    return name;
  }

  Value value() {
    if (value == null) {
      throw new UsageException(
          "parameter '" + name + "' has no value; pass --param " + name + "=VALUE (" + type + ")");
    }
    Object number = value.toObject();
    if (nonNegative && !(number instanceof Long && (Long) number >= 0)) {
      throw new UsageException(
          "parameter '" + name + "' is a number of rows, so it cannot be " + value);
    }
    return value;
  }

  /** The value as an output would spell it; null for null. */
  @Nullable String text() {
    return value().isNull() ? null : value().text();
  }
}
