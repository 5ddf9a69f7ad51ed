package dev.millrace.runtime.skew;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.sort.KeyTable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Spreads each hot join key over a grid of reducers, often a grid of one line. In a direction that
 * spreads its side a row takes the next position in turn; in one that copies it, every position.
 */
final class SaltedRouting implements Routing {
  private static final long serialVersionUID = 1L;

  private final BitSet[] spread;
  private final BitSet[] copied;
  private final int reducers;
  private final HotGroupIndex groups = new HotGroupIndex();
  private final ArrayList<Grid> grids = new ArrayList<>();
  private final BitSet promisedMatches = new BitSet();
  private int nextReducer;

  SaltedRouting(BitSet[] spread, BitSet[] copied, int reducers) {
    this.spread = spread;
    this.copied = copied;
    this.reducers = reducers;
  }

  void add(HotGroup group, int firstWays, int secondWays) {
    int mode = (firstWays > 1 ? 1 : 0) | (secondWays > 1 ? 2 : 0);
    int[] routes = new int[firstWays * secondWays];
    for (int cell = 0; cell < routes.length; cell++) {
      routes[cell] = Routes.toReducer(nextReducer, reducers, mode);
      nextReducer = (nextReducer + 1) % reducers;
    }
    groups.add(group);
    grids.add(new Grid(firstWays, secondWays, routes));
  }

  /** Records that the group added last may be copied only because it has rows of these sides. */
  void promiseMatches(BitSet sides) {
    sides.stream().forEach(side -> promisedMatches.set(matchOf(grids.size() - 1, side)));
  }

  private static int matchOf(int group, int side) {
    return group * ShuffleKey.MOST_SIDES + side;
  }

  @Override
  public BitSet promisedMatches() {
    return (BitSet) promisedMatches.clone();
  }

  @Override
  public BitSet copies() {
    BitSet copies = new BitSet();
    for (int side = 0; side < ShuffleKey.MOST_SIDES; side++) {
      copies.set(Sides.copyBit(side, 1), copied[0].get(side));
      copies.set(Sides.copyBit(side, 2), copied[1].get(side));
      copies.set(Sides.copyBit(side, 3), copied[0].get(side) || copied[1].get(side));
    }
    return copies;
  }

  @Override
  public ShuffleSink newRouter(ShuffleWriter out, int seed, IntConsumer onMatch) {
    return new Router(out, seed, onMatch);
  }

  private static final class Grid implements Serializable {
    private static final long serialVersionUID = 1L;

    final int firstWays;
    final int secondWays;
    final int[] routes;

    Grid(int firstWays, int secondWays, int[] routes) {
      this.firstWays = firstWays;
      this.secondWays = secondWays;
      this.routes = routes;
    }
  }

  private final class Router implements ShuffleSink {
    private final ShuffleWriter out;
    private final KeyTable hot = groups.newTable();
    private final long[] turns = new long[2 * grids.size()];
    private final BitSet matches = new BitSet();
    private final IntConsumer onMatch;
    private long nullTurn;

    Router(ShuffleWriter out, int seed, IntConsumer onMatch) {
      this.out = out;
      this.onMatch = onMatch;
      nullTurn = seed;
      Arrays.fill(turns, seed);
    }

    @Override
    public void write(ShuffleKey key, Row row) {
      int side = key.layout().index();
      int group = hot.size() == 0 ? -1 : hot.find(key.route(), key.bytes(), 0, key.groupLength());
      if (group >= 0 && moves(grids.get(group), side)) {
        writeToGrid(group, side, key, row);
        return;
      }
      if (key.layout().hasNullPartition(row) && (spread[0].get(side) || spread[1].get(side))) {
        key.setRoute(Routes.toReducer((int) (nullTurn++ % reducers), reducers, 0));
      }
      out.write(key, row);
    }

    private boolean moves(Grid grid, int side) {
      int direction = grid.firstWays > 1 ? 0 : 1;
      return spread[direction].get(side) || copied[direction].get(side);
    }

    private void writeToGrid(int group, int side, ShuffleKey key, Row row) {
      matches.set(matchOf(group, side));
      Grid grid = grids.get(group);
      int firstFrom = 0;
      int firstTo = grid.firstWays;
      if (spread[0].get(side)) {
        firstFrom = (int) (turns[2 * group]++ % grid.firstWays);
        firstTo = firstFrom + 1;
      }
      int secondFrom = 0;
      int secondTo = grid.secondWays;
      if (spread[1].get(side)) {
        secondFrom = (int) (turns[2 * group + 1]++ % grid.secondWays);
        secondTo = secondFrom + 1;
      }
      for (int first = firstFrom; first < firstTo; first++) {
        for (int second = secondFrom; second < secondTo; second++) {
          key.setRoute(grid.routes[first * grid.secondWays + second]);
          out.write(key, row);
        }
      }
    }

    @Override
    public void finish() {
      matches.stream().filter(promisedMatches::get).forEach(onMatch);
      out.finish();
    }
  }
}
