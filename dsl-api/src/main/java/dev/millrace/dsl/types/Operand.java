package dev.millrace.dsl.types;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.Optional;

/** A checked expression, with the syntax that an error about it points at. */
public record Operand(Expr expr, Node syntax) {
  /** The type of the value. */
  public Type type() {
    return expr.type();
  }

  /** Where it was written. */
  public Span span() {
    return syntax.span();
  }

  /** Whether it is a {@code null} that takes any type. */
  public boolean isUntyped() {
    return Literals.isUntyped(expr);
  }

  /** The value, if it is a constant of that class. */
  public <T> Optional<T> constant(Class<T> kind) {
    return expr instanceof Expr.Literal literal && kind.isInstance(literal.value())
        ? Optional.of(kind.cast(literal.value()))
        : Optional.empty();
  }

  /** Returns another value written in the same place. */
  public Operand with(Expr converted) {
    return new Operand(converted, syntax);
  }

  /** Returns its type with an article, as in "an int". */
  public String describe() {
    return isUntyped() ? "null" : Types.describe(type());
  }
}
