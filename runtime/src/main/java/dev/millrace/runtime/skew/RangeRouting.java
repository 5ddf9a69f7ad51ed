package dev.millrace.runtime.skew;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import java.util.List;
import java.util.function.IntConsumer;

/** Gives the reducers consecutive ranges of keys, so that their outputs are in one total order. */
final class RangeRouting implements Routing {
  /** Multiples of this, as fractions of 2^64, cover the unit interval evenly at every stride. */
  static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final long serialVersionUID = 1L;

  private final Boundaries boundaries;
  private final int[] routes;

  private RangeRouting(Boundaries boundaries, int reducers) {
    this.boundaries = boundaries;
    routes = new int[reducers];
    for (int reducer = 0; reducer < reducers; reducer++) {
      routes[reducer] = Routes.toReducer(reducer, reducers, 0);
    }
  }

  static RangeRouting plan(List<SampledKey> sorted, int reducers) {
    Boundaries exact = Boundaries.exact(sorted, reducers);
    boolean hasGroups = !sorted.isEmpty() && sorted.get(0).groupLength > EncodedKey.ROUTE_BYTES;
    return new RangeRouting(hasGroups ? exact.keepingGroupsTogether(sorted) : exact, reducers);
  }

  @Override
  public ShuffleSink newRouter(ShuffleWriter out, int seed, IntConsumer onMatch) {
    return new ShuffleSink() {
      private long row = seed;

      @Override
      public void write(ShuffleKey key, Row value) {
        double place = (double) ((row++ * GOLDEN) >>> 11) * 0x1p-53;
        key.setRoute(routes[boundaries.rangeOf(key, place)]);
        out.write(key, value);
      }

      @Override
      public void finish() {
        out.finish();
      }
    };
  }
}
