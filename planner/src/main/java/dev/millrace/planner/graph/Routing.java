package dev.millrace.planner.graph;

import java.util.List;

/** How a shuffle's rows find their reducers. */
public sealed interface Routing {
  /** By the hash of the group. */
  record Hash() implements Routing {}

  /** All to one reducer. */
  record Single() implements Routing {}

  /** By ranges of the whole key, for a total order. */
  record Range() implements Routing {}

  /** By hash, but a hot group is cut into ranges that start from the totals of those before. */
  record Ranged(RowLayout row) implements Routing {}

  /**
   * By hash, but a hot key is spread over several reducers in one of these ways.
   *
   * @param demanded whether a hint asked for it
   */
  record Salted(List<Spread> ways, boolean demanded) implements Routing {
    /** Whether these rows may be copied although those without a match are kept. */
    public boolean copiesPreserved(RowLayout row) {
      return ways.stream().anyMatch(way -> way.onlyIfMatched() && way.copied().contains(row));
    }
  }

  /**
   * Deals out some sides' rows, and copies the other sides' to each share.
   *
   * @param onlyIfMatched whether the key must be known to occur on the spread side
   */
  record Spread(List<RowLayout> spread, List<RowLayout> copied, boolean onlyIfMatched) {}
}
