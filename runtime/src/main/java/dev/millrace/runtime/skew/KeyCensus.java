package dev.millrace.runtime.skew;

import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.sort.KeyTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The hot groups of a sample, and how evenly plain hashing would load the reducers. */
final class KeyCensus {
  // Shares of one reducer's mean load: what makes a group hot, and the size of its pieces.
  private static final double HOT = 0.1;
  private static final double PIECE = 0.05;

  /** Fewer sightings than this say little about a key, unless every row was seen. */
  private static final int FEWEST_SIGHTINGS = 8;

  final List<HotGroup> hotGroups = new ArrayList<>();
  final double rows;
  final int reducers;

  /** The load of the busiest reducer that has a hot group, over the mean; zero if none has. */
  final double imbalance;

  KeyCensus(List<SampledKey> keys, int reducers, long minRows) {
    this.reducers = reducers;
    rows = SampledKey.totalWeight(keys);
    KeyTable groups = new KeyTable();
    int[] groupOfKey = new int[keys.size()];
    double[] groupRows = new double[keys.size()];
    double[] loads = new double[reducers];
    for (int index = 0; index < keys.size(); index++) {
      SampledKey key = keys.get(index);
      int route = key.route();
      int group = groups.find(route, key.bytes, key.start, key.groupLength);
      groupOfKey[index] =
          group >= 0 ? group : groups.add(route, key.bytes, key.start, key.groupLength);
      groupRows[groupOfKey[index]] += key.weight;
      loads[Routes.reducerOf(route, reducers)] += key.weight;
    }
    double threshold = Math.max((double) minRows, HOT * rows / reducers);
    Map<Integer, List<SampledKey>> large = new TreeMap<>();
    for (int index = 0; index < keys.size(); index++) {
      if (groupRows[groupOfKey[index]] >= threshold) {
        large.computeIfAbsent(groupOfKey[index], unused -> new ArrayList<>()).add(keys.get(index));
      }
    }
    double busiest = 0;
    for (List<SampledKey> sightings : large.values()) {
      HotGroup group = new HotGroup(sightings);
      if (sightings.size() >= FEWEST_SIGHTINGS || group.rows <= sightings.size()) {
        hotGroups.add(group);
        busiest = Math.max(busiest, loads[Routes.reducerOf(group.first().route(), reducers)]);
      }
    }
    hotGroups.sort((left, right) -> Double.compare(right.rows, left.rows));
    imbalance = busiest == 0 ? 0 : busiest * reducers / rows;
  }

  /** Over how many reducers a group should be spread. */
  int piecesOf(HotGroup group) {
    return (int) Math.min(reducers, Math.ceil(group.rows / (PIECE * rows / reducers)));
  }
}
