package dev.millrace.planner.rewrite;

import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Forest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rollup becomes the union of one aggregate for each prefix of its keys. */
record ExpandRollup(Forest forest) implements Rule {
  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Aggregate rollup) || !rollup.rollup()) {
      return Optional.empty();
    }
    Plan.Use input = forest.share(rollup.input());
    List<Symbol> columns = List.copyOf(Columns.of(rollup));
    List<Plan> levels = new ArrayList<>();
    for (int size = rollup.keys().size(); size >= 0; size--) {
      levels.add(
          new Plan.Aggregate(
              input, rollup.keys().subList(0, size), rollup.calls(), false, rollup.origin()));
    }
    return Optional.of(Unions.padded(levels, columns, forest.symbols(), rollup.origin()));
  }
}
