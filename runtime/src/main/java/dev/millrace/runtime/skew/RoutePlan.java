package dev.millrace.runtime.skew;

import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.ShuffleKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Turns a job's sample into the routing of its rows. The result depends on nothing else. */
public final class RoutePlan {
  /** The setting for the fewest rows that make a key hot. */
  public static final String MIN_ROWS = "millrace.skew.minRows";

  private static final long DEFAULT_MIN_ROWS = 10_000;

  // The busiest reducer's load over the mean: from where keys are spread, and from where that is
  // worth an extra job.
  private static final double WORTH_SPREADING = 1.1;
  private static final double UNEVEN = 1.4;

  private static final int LONGEST_DESCRIPTION = 100;

  private final @Nullable Routing routing;
  private final KeySpread spread;

  /** Plans the routes of a key to two or more reducers. */
  public RoutePlan(
      Configuration conf,
      ShuffleKey key,
      Partitioning partitioning,
      int reducers,
      List<InputSample> samples) {
    List<SampledKey> keys = new ArrayList<>();
    samples.forEach(sample -> sample.addKeysTo(keys));
    if (partitioning.kind() == Partitioning.Kind.RANGE) {
      routing = RangeRouting.plan(SampledKey.sorted(keys), reducers);
      spread = KeySpread.EVEN;
      return;
    }
    KeyCensus census = new KeyCensus(keys, reducers, minRows(conf, partitioning));
    boolean spreads = partitioning.isDemanded() || census.imbalance > WORTH_SPREADING;
    List<HotGroup> groups = spreads ? census.hotGroups : List.of();
    if (partitioning.kind() == Partitioning.Kind.SALTED) {
      routing = new SaltPlanner(key, partitioning, census).plan(groups);
    } else if (partitioning.kind() == Partitioning.Kind.RANGED) {
      routing = RangedRouting.plan(key, census, groups);
    } else {
      routing = null;
    }
    spread = describe(key, census);
  }

  /** The fewest rows that make a key hot. */
  public static long minRows(Configuration conf, Partitioning partitioning) {
    return conf.getLong(MIN_ROWS, partitioning.isDemanded() ? 1 : DEFAULT_MIN_ROWS);
  }

  private static KeySpread describe(ShuffleKey key, KeyCensus census) {
    List<HotKey> hotKeys = new ArrayList<>();
    for (HotGroup group : census.hotGroups) {
      String text = key.describeGroup(group.first().side, group.first().bytes, group.first().start);
      hotKeys.add(new HotKey(oneShortLine(text), group.rows / census.rows, group.reducers));
    }
    return new KeySpread(hotKeys, census.imbalance > UNEVEN);
  }

  private static String oneShortLine(String text) {
    StringBuilder line = new StringBuilder();
    int at = 0;
    for (; at < text.length() && at < LONGEST_DESCRIPTION; at = text.offsetByCodePoints(at, 1)) {
      int point = text.codePointAt(at);
      line.appendCodePoint(Character.isISOControl(point) ? '?' : point);
    }
    return at < text.length() ? line + "..." : line.toString();
  }

  /** The routing for the job's tasks; empty if each key goes where its hash says. */
  public Optional<Routing> routing() {
    return Optional.ofNullable(routing);
  }

  /** What the sample showed. */
  public KeySpread spread() {
    return spread;
  }
}
