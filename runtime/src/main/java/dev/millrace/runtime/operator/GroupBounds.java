package dev.millrace.runtime.operator;

import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Routes;
import dev.millrace.runtime.sort.KeyTable;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.sort.SortBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each group that has all the rows it needs, where the last of them is in a buffer. */
final class GroupBounds {
  private final KeyTable groups = new KeyTable();
  private final RecordView bound = new RecordView();
  private int[] positions = new int[1];

  boolean isEmpty() {
    return groups.size() == 0;
  }

  void clear() {
    groups.clear();
  }

  void add(RecordView last, int groupLength, int position) {
    int group = groups.add(routeOf(last), last.bytes(), last.keyStart(), groupLength);
    if (group == positions.length) {
      positions = Arrays.copyOf(positions, 2 * group);
    }
    positions[group] = position;
  }

  boolean has(RecordView record, int groupLength) {
    return groups.find(routeOf(record), record.bytes(), record.keyStart(), groupLength) >= 0;
  }

  /** The bound of the key's group, valid until the next call; or null. */
  @Nullable RecordView find(EncodedKey key, SortBuffer buffer) {
    int group = groups.find(key.route(), key.bytes(), 0, key.groupLength());
    if (group < 0) {
      return null;
    }
    buffer.view(positions[group], bound);
    return bound;
  }

  private static int routeOf(RecordView record) {
    return Routes.at(record.bytes(), record.keyStart());
  }
}
