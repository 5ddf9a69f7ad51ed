package dev.millrace.dsl.check;

import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects the columns that a stage computes, for one {@link Plan.Derive}. */
final class Derivation {
  private final Context context;
  private final Origin origin;
  private final List<Assignment> assignments = new ArrayList<>();

  Derivation(Context context, Origin origin) {
    this.context = context;
    this.origin = origin;
  }

  /** The origin of the stage. */
  Origin origin() {
    return origin;
  }

  /** Returns a symbol that holds the value: the one that it reads, if that is all it does. */
  Symbol symbol(String name, Expr value) {
    return value instanceof Expr.Ref ref ? ref.symbol() : copy(name, value, value.type());
  }

  /** Returns a new symbol that holds the value. */
  Symbol copy(String name, Expr value, Type type) {
    Symbol target = context.symbols().create(name, type);
    assignments.add(new Assignment(target, value));
    return target;
  }

  /** Returns a symbol for a key that has no name of its own. */
  Symbol key(Expr value) {
    for (Assignment earlier : assignments) {
      if (earlier.value().equals(value)) {
        return earlier.target();
      }
    }
    return symbol(KeyNames.of(value), value);
  }

  /** Defines an item's column. One whose value has an error is reported and marked as broken. */
  Column define(Selection.Item item, ExpressionChecker expressions) {
    Name name = item.label();
    return context
        .diagnostics()
        .attempt(() -> expressions.check(item.value()))
        .map(
            value ->
                new Column(
                    name.text(),
                    symbol(name.text(), value.expr()),
                    value.isUntyped() ? Column.State.ALWAYS_NULL : Column.State.TYPED))
        .orElseGet(() -> Column.broken(name));
  }

  Set<Symbol> targets() {
    return assignments.stream().map(Assignment::target).collect(Collectors.toSet());
  }

  /** Puts the columns collected so far on top of a plan, and starts afresh. */
  Plan over(Plan input) {
    List<Assignment> collected = List.copyOf(assignments);
    assignments.clear();
    return collected.isEmpty() ? input : new Plan.Derive(input, collected, origin);
  }
}
