package dev.millrace.runtime.skew;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.sort.KeyTable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;

/** Numbers the groups that are spread, so that a router can tell a row's. */
final class HotGroupIndex implements Serializable {
  private static final long serialVersionUID = 1L;

  private final ArrayList<byte[]> groups = new ArrayList<>();

  void add(HotGroup group) {
    SampledKey first = group.first();
    EncodedKey key = new EncodedKey();
    key.set(first.bytes, first.start, first.groupLength, first.groupLength);
    key.setRoute(first.route());
    groups.add(Arrays.copyOf(key.bytes(), first.groupLength + ByteSink.SLACK));
  }

  EncodedKey keyOf(int number) {
    byte[] group = groups.get(number);
    EncodedKey key = new EncodedKey();
    key.set(group, 0, group.length - ByteSink.SLACK, group.length - ByteSink.SLACK);
    return key;
  }

  KeyTable newTable() {
    KeyTable table = new KeyTable();
    for (int number = 0; number < groups.size(); number++) {
      EncodedKey key = keyOf(number);
      table.add(key.route(), key.bytes(), 0, key.length());
    }
    return table;
  }
}
