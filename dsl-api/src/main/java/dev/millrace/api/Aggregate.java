package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import java.util.List;
import java.util.Optional;

/** A call of a function of many rows; see {@link Aggregates}. */
public final class Aggregate<T> extends Expr<T> {
  private final Expression.Call syntax;

  private Aggregate(Expression.Call syntax, Assembly call) {
    super(use -> syntax, call);
    this.syntax = syntax;
  }

  static <R> Aggregate<R> of(String function, Expr<?>... arguments) {
    Assembly call = new Assembly();
    return new Aggregate<>(callSyntax(function, arguments, call), call);
  }

  /** Counts each different value once. */
  public Aggregate<T> distinct() {
    return with(true, syntax.condition(), new Assembly());
  }

  /** Uses only the rows for which the condition is true. */
  public Aggregate<T> where(Expr<Boolean> condition) {
    Assembly call = new Assembly();
    Expression test = call.expression(condition);
    Expression both =
        syntax
            .condition()
            .<Expression>map(first -> new Expression.And(List.of(first, test), call.span()))
            .orElse(test);
    return with(syntax.distinct(), Optional.of(both), call);
  }

  private Aggregate<T> with(boolean distinct, Optional<Expression> condition, Assembly call) {
    call.include(footprint());
    return new Aggregate<>(
        new Expression.Call(
            syntax.function(), syntax.arguments(), distinct, condition, syntax.span()),
        call);
  }
}
