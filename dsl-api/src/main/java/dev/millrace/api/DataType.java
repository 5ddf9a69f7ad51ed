package dev.millrace.api;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.TypeName;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;

/**
 * A type of the language.
 *
 * @param <T> the Java class of its values
 */
@SuppressWarnings("UnusedTypeParameter") // It only gives columns and casts their Java types.
public final class DataType<T> {
  public static final DataType<Boolean> BOOLEAN = new DataType<>(Type.BOOLEAN);
  public static final DataType<Integer> INT = new DataType<>(Type.INT);
  public static final DataType<Long> LONG = new DataType<>(Type.LONG);
  public static final DataType<Double> DOUBLE = new DataType<>(Type.DOUBLE);
  public static final DataType<String> STRING = new DataType<>(Type.STRING);
  public static final DataType<LocalDate> DATE = new DataType<>(Type.DATE);
  public static final DataType<LocalDateTime> TIMESTAMP = new DataType<>(Type.TIMESTAMP);

  private final Type type;

  private DataType(Type type) {
    this.type = type;
  }

  /** Returns {@code decimal(precision,scale)}. */
  public static DataType<BigDecimal> decimal(int precision, int scale) {
    return new DataType<>(Type.decimal(precision, scale));
  }

  TypeName syntaxAt(Span span) {
    return TypeName.of(type, span);
  }

  @Override
  public String toString() {
    return type.toString();
  }
}
