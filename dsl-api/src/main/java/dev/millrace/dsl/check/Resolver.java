package dev.millrace.dsl.check;

import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.plan.Expr;

/** Gives meaning to the parts of an expression that depend on the stage around it. */
interface Resolver {
  Expr column(Expression.ColumnName reference);

  default Expr aggregate(AggregateFunction function, Expression.Call call) {
    String stage = function.foldsGroups() ? "aggregate" : "window";
    boolean comparesArguments =
        call.arguments().size() > 1
            && (function == AggregateFunction.MIN || function == AggregateFunction.MAX);
    throw Problem.at(
        call.span(),
        "'" + function.spelling() + "' reads many rows, so it cannot be used here",
        comparesArguments
            ? "for one row's values, use least(a, b) or greatest(a, b)"
            : "compute it first: | " + stage + " name = " + function.spelling() + "(...)");
  }
}
