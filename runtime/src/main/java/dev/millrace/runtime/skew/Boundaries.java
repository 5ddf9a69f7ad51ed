package dev.millrace.runtime.skew;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.sort.Keys;
import java.io.Serializable;
import java.util.List;

/**
 * Cuts sorted keys into ranges of equal weight. A boundary may fall among equal keys, and then
 * knows what share of them comes before it.
 */
final class Boundaries implements Serializable {
  private static final long serialVersionUID = 1L;

  // Each key is followed by slack.
  private final byte[][] keys;
  private final double[] sharesBefore;

  private Boundaries(byte[][] keys, double[] sharesBefore) {
    this.keys = keys;
    this.sharesBefore = sharesBefore;
  }

  /** Returns boundaries that may divide equal keys. */
  static Boundaries exact(List<SampledKey> sorted, int ranges) {
    int count = sorted.isEmpty() ? 0 : ranges - 1;
    byte[][] keys = new byte[count][];
    double[] sharesBefore = new double[count];
    double step = SampledKey.totalWeight(sorted) / ranges;
    double before = 0;
    int found = 0;
    for (int from = 0, to = 0; found < count; from = to) {
      SampledKey key = sorted.get(from);
      while (to < sorted.size() && sorted.get(to).isSameKey(key)) {
        to++;
      }
      double weight = SampledKey.totalWeight(sorted.subList(from, to));
      for (; found < count && (found + 1) * step < before + weight; found++) {
        keys[found] = key.copy(key.length);
        sharesBefore[found] = ((found + 1) * step - before) / weight;
      }
      before += weight;
    }
    return new Boundaries(keys, sharesBefore);
  }

  /** Returns these boundaries, each moved to the nearer end of the equal keys that it divides. */
  Boundaries keepingEqualKeysTogether() {
    double[] ends = new double[keys.length];
    for (int index = 0; index < ends.length; index++) {
      ends[index] = Math.rint(sharesBefore[index]);
    }
    return new Boundaries(keys, ends);
  }

  /** Returns these boundaries, each moved to the start of its group. */
  Boundaries keepingGroupsTogether(List<SampledKey> sorted) {
    byte[][] groups = new byte[keys.length][];
    int at = 0;
    for (int index = 0; index < keys.length; index++) {
      while (!Keys.equal(
          keys[index], 0, sorted.get(at).bytes, sorted.get(at).start, sorted.get(at).groupLength)) {
        at++;
      }
      groups[index] = sorted.get(at).copy(sorted.get(at).groupLength);
    }
    return new Boundaries(groups, new double[keys.length]);
  }

  int ranges() {
    return keys.length + 1;
  }

  /**
   * The range of a key, whose route is ignored.
   *
   * @param place where the row stands among those with its key, from 0 up to but not including 1
   */
  int rangeOf(EncodedKey key, double place) {
    int skipped = EncodedKey.ROUTE_BYTES;
    int low = 0;
    int high = keys.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int length = Math.min(key.length(), keys[middle].length - ByteSink.SLACK) - skipped;
      int order = Keys.compare(key.bytes(), skipped, keys[middle], skipped, length);
      if (order == 0) {
        order = place < sharesBefore[middle] ? -1 : 1;
      }
      int isBefore = order >> 31; // This cannot be predicted, so nothing branches on it.
      high += (middle - high) & isBefore;
      low += (middle + 1 - low) & ~isBefore;
    }
    return low;
  }
}
