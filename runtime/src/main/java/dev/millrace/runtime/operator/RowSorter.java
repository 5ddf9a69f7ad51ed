package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.sort.RecordSorter;
import dev.millrace.runtime.task.Task;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A shuffle inside one task: it groups and sorts rows by a key of their own. */
public final class RowSorter {
  private final ShuffleKey key;
  private final RecordSorter sorter;
  private final Sides sides;
  private final Groups groups = new Groups();
  private boolean wasRead;

  /** Creates an empty sorter, which takes over {@code key}. */
  public RowSorter(Task task, ShuffleKey key) {
    this.key = key;
    sorter = new RecordSorter(task.memory().newShare());
    sides = new Sides(key, new BitSet());
  }

  /** Adds a copy of a row of any of the key's sides. */
  public void add(Row row) {
    forgetIfRead();
    key.of(row).layout().writePayload(row, sorter.begin(key.bytes(), key.length()));
    sorter.finish();
  }

  /** The groups of the rows added since the last call, in no particular order. */
  public Iterable<Sides> groups() {
    forgetIfRead();
    wasRead = true;
    return groups;
  }

  private void forgetIfRead() {
    if (wasRead) {
      wasRead = false;
      sorter.clear();
    }
  }

  private final class Groups extends RowSequence<Sides> {
    @Override
    void rewind() {
      sides.start(sorter.sorted());
    }

    @Override
    @Nullable Sides advance() {
      return sides.nextGroup() ? sides : null;
    }
  }
}
