package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import dev.millrace.plan.Expr;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expression as written, before names and types are resolved. */
public sealed interface Expression extends Node {
  /**
   * A constant.
   *
   * @param value null, or a Boolean, Long, BigDecimal, Double, String, LocalDate or LocalDateTime
   */
  record Literal(@Nullable Object value, Span span) implements Expression {}

  /** {@code $name}. */
  record Parameter(String name, Span span) implements Expression {}

  /** {@code name} or {@code source.name}. */
  record ColumnName(Optional<Name> source, Name name, Span span) implements Expression {}

  /** Two or more terms joined by {@code and}. */
  record And(List<Expression> terms, Span span) implements Expression {}

  /** Two or more terms joined by {@code or}. */
  record Or(List<Expression> terms, Span span) implements Expression {}

  /** {@code not a}, and the negated form of each test, such as {@code a not in (b)}. */
  record Not(Expression operand, Span span) implements Expression {}

  /** {@code a is null}. */
  record IsNull(Expression operand, Span span) implements Expression {}

  /** {@code a == b} and the other comparisons. */
  record Compare(Expr.Comparison operator, Expression left, Expression right, Span span)
      implements Expression {}

  /** {@code a in (b, c)}. */
  record In(Expression operand, List<Expression> options, Span span) implements Expression {}

  /** {@code a between low and high}. */
  record Between(Expression operand, Expression low, Expression high, Span span)
      implements Expression {}

  /** {@code a like pattern}. */
  record Like(Expression operand, Expression pattern, Span span) implements Expression {}

  /** {@code a + b} and the other arithmetic operators. */
  record Arithmetic(Expr.Operation operator, Expression left, Expression right, Span span)
      implements Expression {}

  /** {@code -a}. */
  record Negate(Expression operand, Span span) implements Expression {}

  /** {@code cast(a as type)}, or when lenient {@code try_cast}. */
  record Cast(Expression operand, TypeName type, boolean lenient, Span span)
      implements Expression {}

  /** {@code case when … then … else … end}. */
  record Case(List<When> branches, Optional<Expression> otherwise, Span span)
      implements Expression {}

  /** {@code function(distinct a, b where condition)}. */
  record Call(
      Name function,
      List<Expression> arguments,
      boolean distinct,
      Optional<Expression> condition,
      Span span)
      implements Expression {}

  /** One branch of a {@link Case}. */
  record When(Expression condition, Expression value) {}
}
