package dev.millrace.runtime.skew;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.sort.SortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One key of a sample, with a route of zero. */
final class SampledKey {
  final byte[] bytes;
  final int start;
  final int length;
  final int groupLength;
  final int side;
  final boolean hasNull;

  /** How many of the job's rows this one stands for. */
  final double weight;

  SampledKey(RecordView record, int groupLength, int side, boolean hasNull, double weight) {
    bytes = record.bytes();
    start = record.keyStart();
    length = record.keyLength();
    this.groupLength = groupLength;
    this.side = side;
    this.hasNull = hasNull;
    this.weight = weight;
  }

  static double totalWeight(List<SampledKey> keys) {
    double total = 0;
    for (SampledKey key : keys) {
      total += key.weight;
    }
    return total;
  }

  /** Returns these keys in order. */
  static List<SampledKey> sorted(List<SampledKey> keys) {
    SortBuffer buffer = new SortBuffer();
    for (int index = 0; index < keys.size(); index++) {
      SampledKey key = keys.get(index);
      buffer.begin(key.copy(key.length), key.length).writeCount(index);
      buffer.finish();
    }
    List<SampledKey> sorted = new ArrayList<>(keys.size());
    ByteSource payload = new ByteSource();
    RecordCursor records = buffer.sorted();
    for (RecordView record = records.next(); record != null; record = records.next()) {
      sorted.add(keys.get(payload.reset(record.bytes(), record.keyEnd()).readCount()));
    }
    return sorted;
  }

  /** The route that the key has unless it is spread. */
  int route() {
    return Routes.ofGroup(bytes, start + EncodedKey.ROUTE_BYTES, start + groupLength);
  }

  boolean isSameKey(SampledKey other) {
    return length == other.length && Keys.equal(bytes, start, other.bytes, other.start, length);
  }

  /** The key's first bytes, followed by slack. */
  byte[] copy(int count) {
    return Arrays.copyOfRange(bytes, start, start + count + ByteSink.SLACK);
  }
}
