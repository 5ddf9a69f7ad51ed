package dev.millrace.runtime.fold;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordSorter;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.value.Value;
import java.util.Objects;

/** A fold of one group that needs all its values, in order. They spill when they are many. */
abstract class SortedFold<V extends Value> extends Fold {
  private final RecordSorter sorter;
  private final ByteSink key = new ByteSink();
  private final ByteSource source = new ByteSource();

  private final int column;

  private final int argumentColumn;

  /** The fold's constant argument, as the first row that counted gave it. */
  final V argument;

  /** The number of values. */
  long total;

  SortedFold(TaskMemory.Share share, int column, int argumentColumn, V argument) {
    sorter = new RecordSorter(share);
    this.column = column;

    this.argumentColumn = argumentColumn;
    this.argument = argument;
  }

  @Override
  final void add(States states, int base, Row row) {
    Value value = row.value(column);
    if (value.isNull()) {
      return;
    }
    if (total++ == 0) {
      argument.copy(row.value(argumentColumn));
    }
    key.setLength(0);
    value.writeKey(key, false, false);
    sorter.begin(key.bytes(), key.length());
    sorter.finish();
  }

  @Override
  final void load(States states, int base, Row target) {
    if (total == 0) {
      target.value(column).setNull();
    } else {
      finish(sorter.sorted(), target.value(column));
    }
  }

  /** Computes the result from at least one value. */
  abstract void finish(RecordCursor values, Value result);

  /** Reads the next value, which must exist. */
  final void next(RecordCursor values, V value) {
    RecordView record = Objects.requireNonNull(values.next());
    value.readKey(source.reset(record.bytes(), record.keyStart()), false);
  }

  @Override
  final void clear() {
    sorter.clear();
    total = 0;
  }
}
