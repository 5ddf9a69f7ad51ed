package dev.millrace.runtime.skew;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.ShuffleKey;
import java.util.BitSet;
import java.util.List;

/** Chooses, for each hot key of a join, which sides to spread and over how many reducers. */
final class SaltPlanner {
  /** Spreading is worth its copies while the copied rows are at most this many times the others. */
  private static final double MOST_COPIED = 2;

  private final KeyCensus census;
  private final BitSet[] spread = {new BitSet(), new BitSet()};
  private final BitSet[] copied = {new BitSet(), new BitSet()};
  private final boolean[] needsMatch = new boolean[2];

  SaltPlanner(ShuffleKey key, Partitioning partitioning, KeyCensus census) {
    this.census = census;
    for (int index = 0; index < partitioning.directions().size(); index++) {
      Partitioning.Direction direction = partitioning.directions().get(index);
      for (Class<? extends Row> side : direction.spread()) {
        spread[index].set(key.layoutOf(side).index());
      }
      for (Class<? extends Row> side : direction.copied()) {
        copied[index].set(key.layoutOf(side).index());
      }
      needsMatch[index] = direction.needsMatch();
    }
  }

  SaltedRouting plan(List<HotGroup> groups) {
    SaltedRouting routing = new SaltedRouting(spread, copied, census.reducers);
    for (HotGroup group : groups) {
      if (!group.first().hasNull) {
        place(group, routing);
      } else if (rowsOf(group, spread[0]) + rowsOf(group, spread[1]) > 0) {
        group.reducers = census.reducers;
      }
    }
    return routing;
  }

  private void place(HotGroup group, SaltedRouting routing) {
    int pieces = census.piecesOf(group);
    double first = rowsOf(group, spread[0]);
    double second = rowsOf(group, spread[1]);
    int[] ways = {1, 1};
    if (allowsGrid() && first > 0 && second > 0) {
      // This shape gives each cell the fewest rows.
      ways[0] = (int) Math.max(1, Math.min(pieces, Math.round(Math.sqrt(pieces * first / second))));
      ways[1] = pieces / ways[0];
      ways[0] = pieces / ways[1];
    } else if (isWorthwhile(group, 0) && (first >= second || !isWorthwhile(group, 1))) {
      ways[0] = pieces;
    } else if (isWorthwhile(group, 1)) {
      ways[1] = pieces;
    }
    group.reducers = ways[0] * ways[1];
    if (group.reducers > 1) {
      routing.add(group, ways[0], ways[1]);
      int direction = ways[0] > 1 ? 0 : 1;
      if (needsMatch[direction]) {
        routing.promiseMatches(spread[direction]);
      }
    }
  }

  /** Each combination of rows meets once only if both directions move the same sides. */
  private boolean allowsGrid() {
    BitSet first = (BitSet) spread[0].clone();
    BitSet second = (BitSet) spread[1].clone();
    first.or(copied[0]);
    second.or(copied[1]);
    return !needsMatch[0]
        && !needsMatch[1]
        && first.equals(second)
        && !spread[0].intersects(spread[1]);
  }

  private boolean isWorthwhile(HotGroup group, int direction) {
    double dealt = rowsOf(group, spread[direction]);
    boolean isMatched = spread[direction].stream().allMatch(side -> group.rowsOf(side) > 0);
    return dealt > 0
        && rowsOf(group, copied[direction]) <= MOST_COPIED * dealt
        && (isMatched || !needsMatch[direction]);
  }

  private static double rowsOf(HotGroup group, BitSet sides) {
    double rows = 0;
    for (int side = sides.nextSetBit(0); side >= 0; side = sides.nextSetBit(side + 1)) {
      rows += group.rowsOf(side);
    }
    return rows;
  }
}
