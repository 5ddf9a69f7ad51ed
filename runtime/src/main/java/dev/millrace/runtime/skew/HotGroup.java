package dev.millrace.runtime.skew;

import java.util.List;

/** The sampled keys of one hot group, and the reducers that it is given. */
final class HotGroup {
  final List<SampledKey> keys;
  final double rows;
  int reducers = 1;

  HotGroup(List<SampledKey> keys) {
    this.keys = keys;
    rows = SampledKey.totalWeight(keys);
  }

  SampledKey first() {
    return keys.get(0);
  }

  double rowsOf(int side) {
    double total = 0;
    for (SampledKey key : keys) {
      total += key.side == side ? key.weight : 0;
    }
    return total;
  }
}
