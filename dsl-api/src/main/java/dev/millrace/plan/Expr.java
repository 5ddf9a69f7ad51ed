package dev.millrace.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Every conversion is an explicit {@link Cast}: the operands of a node have one
 * kind of type, except that {@code int} and {@code long} mix freely, as do the decimals in
 * comparisons and arithmetic. The branches of a case or coalesce have its scale.
 */
public sealed interface Expr {
  /** The type of the value. */
  Type type();

  /** An expression whose value is true, false or null. */
  sealed interface Condition extends Expr {
    @Override
    default Type type() {
      return Type.BOOLEAN;
    }
  }

  /** A column's value. */
  record Ref(Symbol symbol) implements Expr {
    @Override
    public Type type() {
      return symbol.type();
    }
  }

  /**
   * A constant.
   *
   * @param value null, or a Boolean, Long (for both integer types), BigDecimal (at the type's
   *     scale), Double, String, LocalDate or LocalDateTime
   */
  record Literal(Type type, @Nullable Object value) implements Expr {
    public static final Literal TRUE = new Literal(Type.BOOLEAN, true);
  }

  /** A parameter's value. */
  record Param(Parameter parameter) implements Expr {
    @Override
    public Type type() {
      return parameter.type();
    }
  }

  /** Evaluated from left to right, and no further than the answer needs. */
  record And(List<Expr> terms) implements Condition {}

  /** Evaluated from left to right, and no further than the answer needs. */
  record Or(List<Expr> terms) implements Condition {}

  /** Negation. */
  record Not(Expr operand) implements Condition {}

  /** True or false, never null. */
  record IsNull(Expr operand) implements Condition {}

  /** A comparison. */
  record Compare(Comparison operator, Expr left, Expr right) implements Condition {}

  /** Membership in a list of constants, which may hold nulls. */
  record In(Expr operand, List<Literal> options) implements Condition {}

  /** {@code + - * / %}. Both operands of a division are doubles. */
  record Arithmetic(Operation operator, Expr left, Expr right, Type type, Origin origin)
      implements Expr {}

  /**
   * A conversion.
   *
   * @param lenient whether a value that does not fit gives null rather than an error
   */
  record Cast(Expr operand, Type type, boolean lenient, Origin origin) implements Expr {}

  /** The value of the first branch whose condition is true; no other value is evaluated. */
  record Case(List<When> branches, Expr otherwise, Type type) implements Expr {}

  /** The first operand that is not null; those after it are not evaluated. */
  record Coalesce(List<Expr> operands, Type type) implements Expr {}

  /**
   * A call of a built-in function.
   *
   * @param fallible whether some values of these arguments make it fail
   */
  record Call(
      ScalarFunction function, List<Expr> arguments, Type type, boolean fallible, Origin origin)
      implements Expr {}

  /** A call of a user's method. */
  record JavaCall(JavaFunction function, List<Expr> arguments, Origin origin) implements Expr {
    @Override
    public Type type() {
      return function.result();
    }
  }

  /** One branch of a {@link Case}. */
  record When(Expr condition, Expr value) {}

  /** The operators of {@link Compare}. */
  enum Comparison {
    EQ,
    NE,
    LT,
    LE,
    GT,
    GE
  }

  /** The operators of {@link Arithmetic}. */
  enum Operation {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    MODULO
  }
}
