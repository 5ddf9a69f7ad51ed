package dev.millrace.dsl.types;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.TimeText;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Optional;

/** Gives constants their types, and converts them at compile time. */
public final class Literals {
  /**
   * A {@code null} that has yet to meet a type, known by its identity. If it never does, it is a
   * string.
   */
  public static final Expr.Literal UNTYPED = new Expr.Literal(Type.STRING, null);

  private Literals() {}

  /** Whether this is {@link #UNTYPED}. */
  @SuppressWarnings("ReferenceEquality") // A typed null string is equal to it, and is not it.
  public static boolean isUntyped(Expr expr) {
    return expr == UNTYPED;
  }

  /** Returns the constant with the narrowest type that holds it. */
  public static Expr.Literal typed(Expression.Literal literal) {
    Object value = literal.value();
    if (value == null) {
      return UNTYPED;
    } else if (value instanceof Long number) {
      return integer(number);
    } else if (value instanceof BigDecimal number) {
      if (Math.max(number.precision(), number.scale()) > Type.MAX_PRECISION) {
        throw Problem.at(
            literal.span(), "a decimal has at most 38 digits", "add 'e0' to make this a double");
      }
      return decimal(number);
    } else if (value instanceof Double) {
      return new Expr.Literal(Type.DOUBLE, value);
    } else if (value instanceof Boolean) {
      return new Expr.Literal(Type.BOOLEAN, value);
    } else if (value instanceof String) {
      return new Expr.Literal(Type.STRING, value);
    }
    return new Expr.Literal(value instanceof LocalDate ? Type.DATE : Type.TIMESTAMP, value);
  }

  /** Returns an int if the value fits one, else a long. */
  public static Expr.Literal integer(long value) {
    return new Expr.Literal((int) value == value ? Type.INT : Type.LONG, value);
  }

  /** Returns a decimal of just the value's digits. */
  public static Expr.Literal decimal(BigDecimal value) {
    return new Expr.Literal(
        Type.decimal(Math.max(value.precision(), value.scale()), value.scale()), value);
  }

  /** Returns the value of an integer or decimal constant. */
  public static Optional<BigDecimal> exactNumber(Expr expr) {
    Object value = expr instanceof Expr.Literal literal ? literal.value() : null;
    if (value instanceof Long number) {
      return Optional.of(BigDecimal.valueOf(number));
    }
    return value instanceof BigDecimal number ? Optional.of(number) : Optional.empty();
  }

  /** Converts a constant as a cast would, or declines and leaves that to the run. */
  public static Optional<Expr.Literal> convert(Expr.Literal literal, Type to) {
    Object value = literal.value();
    if (value == null || literal.type().equals(to)) {
      return Optional.of(new Expr.Literal(to, value));
    }
    Optional<?> converted = Optional.empty();
    if (to.isNumber()) {
      converted = exactNumber(literal).flatMap(number -> fitted(number, to));
    } else if (value instanceof LocalDate date && to.equals(Type.TIMESTAMP)) {
      converted = Optional.of(date.atStartOfDay());
    } else if (value instanceof LocalDateTime timestamp && to.equals(Type.DATE)) {
      converted = Optional.of(timestamp.toLocalDate());
    } else if (value instanceof String text && Types.isTime(to)) {
      converted = to.equals(Type.DATE) ? TimeText.date(text) : TimeText.timestamp(text);
    }
    return converted.map(result -> new Expr.Literal(to, result));
  }

  private static Optional<Object> fitted(BigDecimal number, Type to) {
    if (to.equals(Type.DOUBLE)) {
      return Optional.of(Double.parseDouble(number.toString()));
    }
    BigDecimal rounded = number.setScale(to.scale(), RoundingMode.HALF_UP);
    if (Types.isDecimal(to)) {
      return rounded.precision() <= to.precision() ? Optional.of(rounded) : Optional.empty();
    }
    int bits = to.equals(Type.INT) ? Integer.SIZE : Long.SIZE;
    return rounded.unscaledValue().bitLength() < bits
        ? Optional.of(rounded.longValueExact())
        : Optional.empty();
  }

  /** Converts an integer or decimal constant, unless that would change its value. */
  public static Optional<Expr.Literal> convertExactly(Expr.Literal literal, Type to) {
    return exactNumber(literal)
        .filter(n -> to.equals(Type.DOUBLE) || n.stripTrailingZeros().scale() <= to.scale())
        .flatMap(number -> convert(literal, to));
  }
}
