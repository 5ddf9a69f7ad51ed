package dev.millrace.planner.rewrite;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replaces a column that only repeats another by that one, so that other rules see they are one.
 */
final class RemoveAliases {
  private RemoveAliases() {}

  static void applyTo(Forest forest) {
    Map<Symbol, Symbol> aliases = new HashMap<>();
    for (Plan node : forest.nodes()) {
      if (node instanceof Plan.Derive derive) {
        for (Assignment assignment : derive.assignments()) {
          if (assignment.value() instanceof Expr.Ref ref
              && ref.type().equals(assignment.target().type())) {
            aliases.put(assignment.target(), ref.symbol());
          }
        }
      }
    }
    Renaming originals = new Renaming(symbol -> original(symbol, aliases));
    forest.mapTrees(
        tree -> Plans.transform(tree, node -> withoutAliases(node, aliases.keySet(), originals)));
    forest.usedLets().forEach(let -> forest.redefine(let, originals.of(forest.let(let))));
    forest.mapOutputs(originals::of);
  }

  private static Symbol original(Symbol symbol, Map<Symbol, Symbol> aliases) {
    Symbol original = symbol;
    for (Symbol next = aliases.get(symbol); next != null; next = aliases.get(next)) {
      original = next;
    }
    return original;
  }

  private static Plan withoutAliases(Plan node, Set<Symbol> aliases, Renaming originals) {
    if (node instanceof Plan.Use use) {
      List<Assignment> columns =
          use.columns().stream()
              .map(column -> new Assignment(column.target(), originals.of(column.value())))
              .toList();
      return new Plan.Use(use.let(), columns, use.origin());
    } else if (node instanceof Plan.Derive derive) {
      List<Assignment> rest =
          derive.assignments().stream()
              .filter(assignment -> !aliases.contains(assignment.target()))
              .toList();
      return rest.isEmpty()
          ? derive.input()
          : new Plan.Derive(derive.input(), rest, derive.origin());
    }
    return node;
  }
}
