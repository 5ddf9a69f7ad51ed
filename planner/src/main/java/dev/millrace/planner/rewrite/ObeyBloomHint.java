package dev.millrace.planner.rewrite;

import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Renaming;
import java.util.List;
import java.util.Optional;

/** Filters the left side of a join {@code using bloom} by the keys of its right side. */
record ObeyBloomHint(Forest forest) implements Rule {
  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Join join)
        || join.strategy() != JoinStrategy.BLOOM
        || !Joins.dropsUnmatchedLeft(join.kind())) {
      return Optional.empty();
    }
    Plan right = forest.share(join.right());
    Renaming twins = Renaming.fresh(forest.symbols());
    List<JoinKey> keys =
        join.keys().stream().map(key -> new JoinKey(key.left(), twins.of(key.right()))).toList();
    return Optional.of(
        Joins.over(
            join,
            new Plan.KeyFilter(join.left(), twins.of(right), keys, true, join.origin()),
            right));
  }
}
