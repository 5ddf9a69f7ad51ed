package dev.millrace.planner.rewrite;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbols;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.List;
import java.util.Optional;

/**
 * Puts a let's plan where it is used, if that is once or if it is a plain scan, so that each use
 * gets its own filters and columns. Any other let stays, and is computed once.
 */
final class InlineLets {
  private InlineLets() {}

  static void applyTo(Forest forest) {
    for (String let : forest.usedLets()) {
      Plan plan = forest.let(let);
      if (forest.usesOf(let).size() == 1 || Plans.isPlainScan(plan) || plan instanceof Plan.Use) {
        Rule inline =
            node ->
                node instanceof Plan.Use use && use.let().equals(let)
                    ? Optional.of(copy(plan, use, forest.symbols()))
                    : Optional.empty();
        inline.applyTo(forest);
      }
    }
  }

  private static Plan copy(Plan plan, Plan.Use use, Symbols symbols) {
    Renaming twins = Renaming.fresh(symbols);
    List<Assignment> aliases =
        use.columns().stream()
            .map(column -> new Assignment(column.target(), twins.of(column.value())))
            .toList();
    return new Plan.Derive(twins.of(plan), aliases, use.origin());
  }
}
