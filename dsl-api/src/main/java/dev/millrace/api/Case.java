package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import java.util.List;
import java.util.Optional;

/** {@code case when … then … end}. As it stands, it is null when no branch applies. */
public final class Case<T> extends Expr<T> {
  private final List<Expression.When> branches;

  private Case(List<Expression.When> branches, Assembly call) {
    super(use -> new Expression.Case(branches, Optional.empty(), call.span()), call);
    this.branches = branches;
  }

  static <T> Case<T> of(
      List<Expression.When> earlier, Expr<Boolean> condition, Expr<?> value, Assembly call) {
    Expression.When branch =
        new Expression.When(call.expression(condition), call.expression(value));
    return new Case<>(appended(earlier, branch), call);
  }

  /** Adds a branch. */
  public Case<T> when(Expr<Boolean> condition, Expr<? extends T> value) {
    Assembly call = new Assembly();
    call.include(footprint());
    return of(branches, condition, value, call);
  }

  /** Adds a branch. */
  public Case<T> when(Expr<Boolean> condition, T value) {
    return when(condition, constant(value));
  }

  /** Gives the value for rows to which no branch applies. */
  public Expr<T> otherwise(Expr<? extends T> value) {
    return build(
        call -> {
          call.include(footprint());
          return new Expression.Case(branches, Optional.of(call.expression(value)), call.span());
        });
  }

  /** Gives the value for rows to which no branch applies. */
  public Expr<T> otherwise(T value) {
    return otherwise(constant(value));
  }
}
