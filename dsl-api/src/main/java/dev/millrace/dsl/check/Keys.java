package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns the expressions after {@code per} and {@code by} into symbols. */
record Keys(List<Symbol> per, List<SortKey> by) {
  /**
   * Checks both lists. A key that repeats an earlier one adds nothing, and is left out.
   *
   * @param derived receives the keys that have to be computed
   */
  static Keys check(
      ExpressionChecker expressions, List<Expression> per, List<Order> by, Derivation derived) {
    List<Operand> values =
        expressions.checkAll(Stream.concat(per.stream(), by.stream().map(Order::key)).toList());
    List<Symbol> symbols = values.stream().map(value -> derived.key(nonPositional(value))).toList();
    Map<Symbol, SortKey> order = new LinkedHashMap<>();
    for (int i = 0; i < by.size(); i++) {
      Symbol key = symbols.get(per.size() + i);
      boolean descending = by.get(i).direction() == Order.Direction.DESC;
      order.putIfAbsent(key, new SortKey(key, descending, by.get(i).nullsFirst()));
    }
    return new Keys(
        symbols.subList(0, per.size()).stream().distinct().toList(), List.copyOf(order.values()));
  }

  private static Expr nonPositional(Operand key) {
    if (key.syntax() instanceof Expression.Literal && !key.isUntyped()) {
      throw Problem.at(
          key.span(),
          "this key is a constant, not a column",
          "name the column, in back quotes if it needs them");
    }
    return key.expr();
  }
}
