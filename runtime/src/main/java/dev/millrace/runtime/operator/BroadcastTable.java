package dev.millrace.runtime.operator;

import dev.millrace.runtime.lookup.Probe;
import dev.millrace.runtime.lookup.RowTable;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.SideData;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/** Looks up the rows that the driver broadcast. A key with a null in it matches nothing. */
public final class BroadcastTable<R extends Row> {
  private final Probe key = new Probe();
  private final Found<R> found;

  /** Creates a view of the job's table of these rows, which is opened when the task starts. */
  public BroadcastTable(Task task, Class<R> rowType) {
    Found<R> rows = new Found<>(rowType);
    task.onStart(conf -> rows.reader = SideData.table(conf, rowType).newReader(rows.row));
    found = rows;
  }

  /** All rows of a table without a key. */
  public Matches<R> matching() {
    return found.of(key.clear());
  }

  /** The rows with this key. */
  public Matches<R> matching(Value only) {
    return found.of(key.clear().add(only));
  }

  /** The rows with this key. */
  public Matches<R> matching(Value first, Value second) {
    return found.of(key.clear().add(first).add(second));
  }

  /** The rows with this key. */
  public Matches<R> matching(Value first, Value second, Value third) {
    return found.of(key.clear().add(first).add(second).add(third));
  }

  /** The rows with this key. */
  public Matches<R> matching(Value... columns) {
    return found.of(key.clear().addAll(columns));
  }

  private static final class Found<R extends Row> extends MatchSequence<R> {
    private final R row;

    @SuppressWarnings("NullAway.Init") // It is set when the task starts.
    private RowTable.Reader reader;

    private int first;
    private int next;

    Found(Class<R> rowType) {
      super(rowType);
      row = Row.create(rowType);
    }

    Found<R> of(Probe key) {
      first = reader.find(key);
      return this;
    }

    @Override
    public boolean isEmpty() {
      return first == RowTable.NONE;
    }

    @Override
    void rewind() {
      next = first;
    }

    @Override
    @Nullable R advance() {
      if (next == RowTable.NONE) {
        return null;
      }
      next = reader.read(next);
      return row;
    }
  }
}
