package dev.millrace.dsl.check;

import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Collects the aggregate or window function calls of one stage. */
final class Aggregations {
  private final Context context;
  private final List<Aggregation> calls = new ArrayList<>();

  Aggregations(Context context) {
    this.context = context;
  }

  /**
   * Checks a call within an item.
   *
   * @param rows resolves the names in its arguments
   */
  Aggregation check(
      AggregateFunction function,
      Expression.Call call,
      Selection.Item item,
      Function<Expression.ColumnName, Expr> rows) {
    ExpressionChecker expressions = new ExpressionChecker(context, new Inside(function, rows));
    AggregateFunction.Typed typed = function.check(call, expressions.checkAll(call.arguments()));
    Expr condition = call.condition().map(expressions::condition).orElse(Expr.Literal.TRUE);
    String name =
        item.value() instanceof Expression.Call whole && whole.function().equals(call.function())
            ? item.label().text()
            : nameOfPart(function, typed);
    return new Aggregation(
        context.symbols().create(name, typed.type()),
        typed.kind(),
        typed.arguments(),
        call.distinct(),
        condition,
        Origins.of(call));
  }

  private static String nameOfPart(AggregateFunction function, AggregateFunction.Typed typed) {
    return typed.arguments().stream()
        .flatMap(argument -> Exprs.symbols(argument).stream())
        .findFirst()
        .map(column -> function.spelling() + "_" + column.name())
        .orElse(function.spelling());
  }

  /** Adds a call, unless an equal one is there already, and returns its result. */
  Expr add(Aggregation call) {
    for (Aggregation earlier : calls) {
      if (earlier.kind() == call.kind()
          && earlier.distinct() == call.distinct()
          && earlier.arguments().equals(call.arguments())
          && earlier.condition().equals(call.condition())) {
        return earlier.result().ref();
      }
    }
    calls.add(call);
    return call.result().ref();
  }

  List<Aggregation> calls() {
    return List.copyOf(calls);
  }

  private record Inside(AggregateFunction outer, Function<Expression.ColumnName, Expr> rows)
      implements Resolver {
    @Override
    public Expr column(Expression.ColumnName reference) {
      return rows.apply(reference);
    }

    @Override
    public Expr aggregate(AggregateFunction function, Expression.Call call) {
      throw Problem.at(
          call.span(),
          "'" + function.spelling() + "' cannot be used inside '" + outer.spelling() + "'",
          "compute it in a stage of its own first");
    }
  }
}
