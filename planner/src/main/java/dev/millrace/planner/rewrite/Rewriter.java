package dev.millrace.planner.rewrite;

import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.tree.Forest;

/** Applies the rewrites in their order. */
public final class Rewriter {
  private Rewriter() {}

  /** Leaves the forest with no rollup, distinct aggregate, right join or inner join's residual. */
  public static void rewrite(Forest forest, CostModel costs) {
    new ExpandRollup(forest).applyTo(forest);
    new FoldConstants().applyTo(forest);
    simplify(forest);
    new RankFilterToTopN().applyTo(forest);
    new SplitDistinctAggregates(forest).applyTo(forest);
    simplify(forest);

    forest.mapTrees(new OrderJoins(costs)::apply);
    forest.mapTrees(PushFilters::apply);
    new AggregateBeforeJoin(forest.symbols(), costs).applyTo(forest);
    new AddKeyFilters(forest.symbols(), costs).applyTo(forest);

    new ObeyBloomHint(forest).applyTo(forest);
    new SeparateNullKeys(forest.symbols()).applyTo(forest);
    tidy(forest);
  }

  private static void simplify(Forest forest) {
    tidy(forest);
    forest.mapTrees(PushFilters::apply);
    PruneColumns.applyTo(forest);
  }

  private static void tidy(Forest forest) {
    InlineLets.applyTo(forest);
    RemoveAliases.applyTo(forest);
    PruneColumns.applyTo(forest);
  }
}
