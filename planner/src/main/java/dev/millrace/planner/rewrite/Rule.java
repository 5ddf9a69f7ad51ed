package dev.millrace.planner.rewrite;

import dev.millrace.plan.Plan;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import java.util.Optional;

/** A rewrite of one node. A rule that is unsure declines. */
interface Rule {
  /** Returns the node's replacement, with the same rows and at least the same columns. */
  Optional<Plan> apply(Plan plan);

  /** Tries the rule once on each node, after its inputs. */
  default void applyTo(Forest forest) {
    forest.mapTrees(tree -> Plans.transform(tree, node -> apply(node).orElse(node)));
  }
}
