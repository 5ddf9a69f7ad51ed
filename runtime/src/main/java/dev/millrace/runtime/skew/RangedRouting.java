package dev.millrace.runtime.skew;

import dev.millrace.runtime.fold.FoldedGroups;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import dev.millrace.runtime.shuffle.SideLayout;
import dev.millrace.runtime.sort.KeyTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts each hot window partition into ranges of its order columns. A mapper folds the rows that it
 * sends to each range, and at its end tells every range the totals of those before it.
 */
final class RangedRouting implements Routing {
  private static final long serialVersionUID = 1L;

  private final HotGroupIndex groups = new HotGroupIndex();
  private final ArrayList<Boundaries> boundaries = new ArrayList<>();

  // The ranges of all groups are numbered in one series, and dealt to the reducers in turn.
  private final int[] firstRanges;
  private final int[] routes;

  private RangedRouting(KeyCensus census, List<HotGroup> hot) {
    firstRanges = new int[hot.size() + 1];
    for (int number = 0; number < hot.size(); number++) {
      HotGroup group = hot.get(number);
      group.reducers = census.piecesOf(group);
      groups.add(group);
      boundaries.add(
          Boundaries.exact(SampledKey.sorted(group.keys), group.reducers)
              .keepingEqualKeysTogether());
      firstRanges[number + 1] = firstRanges[number] + group.reducers;
    }
    routes = new int[firstRanges[hot.size()]];
    for (int range = 0; range < routes.length; range++) {
      routes[range] = Routes.toReducer(range % census.reducers, census.reducers, 0);
    }
  }

  /** Returns null if there is nothing to cut, or if totals cannot stand for the rows. */
  static @Nullable RangedRouting plan(ShuffleKey key, KeyCensus census, List<HotGroup> hot) {
    boolean cuts =
        !hot.isEmpty()
            && key.layouts().size() == 1
            && key.layout().isOrdered()
            && !FoldedGroups.of(Row.create(key.layout().rowType())).dependsOnOrder();
    return cuts ? new RangedRouting(census, hot) : null;
  }

  @Override
  public ShuffleSink newRouter(ShuffleWriter out, int seed, IntConsumer onMatch) {
    return new Router(out);
  }

  private final class Router implements ShuffleSink {
    private final ShuffleWriter out;
    private final KeyTable hot = groups.newTable();
    private final long[] counts = new long[routes.length];
    private @Nullable FoldedGroups totals;
    private @Nullable SideLayout side;

    Router(ShuffleWriter out) {
      this.out = out;
    }

    @Override
    public void write(ShuffleKey key, Row row) {
      int group = hot.find(key.route(), key.bytes(), 0, key.groupLength());
      if (group >= 0) {
        int range = firstRanges[group] + boundaries.get(group).rangeOf(key, 0);
        if (totals == null) {
          totals = FoldedGroups.of(row);
          side = key.layout();
        }
        if (counts[range]++ == 0) {
          totals.open(range);
        }
        totals.add(range, row);
        key.setRoute(routes[range]);
      }
      out.write(key, row);
    }

    @Override
    public void finish() {
      if (totals != null && side != null) {
        for (int group = 0; group < boundaries.size(); group++) {
          carryForward(group, totals, side);
        }
      }
      out.finish();
    }

    private void carryForward(int group, FoldedGroups totals, SideLayout side) {
      EncodedKey key = groups.keyOf(group);
      Row row = Row.create(side.rowType());
      int sum = routes.length; // A spare group, after those of the ranges.
      totals.open(sum);
      long before = 0;
      for (int range = firstRanges[group]; range < firstRanges[group + 1]; range++) {
        if (before > 0) {
          totals.load(sum, row);
          key.setRoute(routes[range]);
          out.writeCarried(key, side, before, row);
        }
        if (counts[range] > 0) {
          totals.load(range, row);
          totals.add(sum, row);
          before += counts[range];
        }
      }
    }
  }
}
