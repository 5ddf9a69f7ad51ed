package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.TypeName;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Turns Java values into the literals that .pipe text would give. */
final class JavaLiterals {
  private static final int LAST_YEAR = 9999;

  private static final int LARGEST_SCALE = 400;

  private JavaLiterals() {}

  /** Returns a literal, or a cast of one for the values that no literal spells. */
  static Expression expression(Object value, Assembly call) {
    if (value instanceof Double number && !Double.isFinite(number)) {
      return cast(literal(number.toString(), call), Type.DOUBLE, call);
    }
    Expression.Literal literal = literal(value, call);
    if (value instanceof BigDecimal && literal.value() instanceof Long whole) {
      return cast(literal, Type.decimal(BigDecimal.valueOf(whole).precision(), 0), call);
    }
    return literal;
  }

  private static Expression cast(Expression.Literal literal, Type type, Assembly call) {
    return new Expression.Cast(literal, TypeName.of(type, call.span()), false, call.span());
  }

  static Expression.Literal literal(Object value, Assembly call) {
    return new Expression.Literal(normalised(value, call), call.span());
  }

  private static Object normalised(@Nullable Object value, Assembly call) {
    if (value == null) {
      throw call.error("null is not a value to compute with", "use isNull() or nullValue()");
    } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (value instanceof BigDecimal number) {
      BigDecimal plain = plain(number, call);
      boolean whole = plain.scale() == 0 && plain.unscaledValue().bitLength() < Long.SIZE;
      return whole ? (Object) plain.longValueExact() : plain;
    } else if (!isSpellable(value)) {
      throw call.error(
          "the " + value.getClass().getSimpleName() + " " + value + " cannot be a literal",
          "literals are booleans, integers, BigDecimals, doubles, strings, and dates or timestamps"
              + " in whole microseconds from the years 0 to 9999");
    }
    return value;
  }

  /** Returns the number as it reads without an exponent. */
  static BigDecimal plain(BigDecimal number, Assembly call) {
    if (Math.abs((long) number.scale()) > LARGEST_SCALE) {
      throw call.error("this number has too many digits", "");
    }
    return number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY);
  }

  private static boolean isSpellable(Object value) {
    if (value instanceof LocalDateTime timestamp) {
      return timestamp.equals(timestamp.truncatedTo(ChronoUnit.MICROS))
          && isSpellable(timestamp.toLocalDate());
    } else if (value instanceof LocalDate date) {
      return date.getYear() >= 0 && date.getYear() <= LAST_YEAR;
    } else if (value instanceof Double number) {
      return Double.isFinite(number);
    }
    return value instanceof Long || value instanceof String || value instanceof Boolean;
  }
}
