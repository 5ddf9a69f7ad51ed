package dev.millrace.planner.cut;

import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import java.util.List;
import java.util.Optional;

/**
 * What a step in a reducer asks of its input.
 *
 * @param key the columns that the reducer's groups are made by
 * @param order the order wanted within a group, if it comes free
 * @param cut a top-N above that would keep the same rows if they were cut here first
 * @param skipNullKeys the join above for which a group with a null in its key is of no use
 * @param evenIfFiner see {@link KeySharing#shares}
 */
record Demand(
    List<Symbol> key,
    List<SortKey> order,
    Optional<Plan.TopN> cut,
    Optional<Origin> skipNullKeys,
    boolean evenIfFiner) {
  static Demand of(List<Symbol> key) {
    return new Demand(key, List.of(), Optional.empty(), Optional.empty(), false);
  }

  /** For a side of a join, which knows the key by its own columns. */
  Demand ofSide(List<Symbol> sideKey) {
    return new Demand(sideKey, order, cut, skipNullKeys, true);
  }

  Demand skippingNullKeys(Origin join) {
    return new Demand(key, order, cut, Optional.of(join), evenIfFiner);
  }

  Demand uncut() {
    return new Demand(key, order, Optional.empty(), skipNullKeys, evenIfFiner);
  }

  /** Gives up the order, and so the cut, if the input lacks one of its columns. */
  Demand within(Plan input) {
    return Columns.of(input).containsAll(Columns.inOrder(order))
        ? this
        : new Demand(key, List.of(), Optional.empty(), skipNullKeys, evenIfFiner);
  }
}
