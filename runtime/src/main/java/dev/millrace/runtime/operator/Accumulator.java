package dev.millrace.runtime.operator;

import dev.millrace.runtime.fold.Foldable;
import dev.millrace.runtime.fold.FoldedGroups;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.Task;

/** Folds the rows of one group. Columns that are not states are taken from the first row. */
public final class Accumulator<R extends Row> {
  private final R result;
  private final FoldedGroups states;
  private final int[] otherColumns;
  private boolean isEmpty = true;

  /** Creates an empty accumulator. The rows need not be {@link Foldable}. */
  public Accumulator(Task task, Class<R> rowType) {
    result = Row.create(rowType);
    states = FoldedGroups.ofOneGroup(result, task.memory());
    otherColumns = states.otherColumns();
    states.open(0);
  }

  /** Starts a new group. */
  public void clear() {
    states.open(0);
    isEmpty = true;
  }

  /** Folds in a row. */
  public void add(R row) {
    if (isEmpty) {
      isEmpty = false;
      for (int column : otherColumns) {
        result.value(column).copy(row.value(column));
      }
    }
    states.add(0, row);
  }

  /** Whether no row has been added to this group. */
  public boolean isEmpty() {
    return isEmpty;
  }

  /** The fold of the rows so far; all nulls if there were none. */
  public R result() {
    if (isEmpty) {
      for (int column : otherColumns) {
        result.value(column).setNull();
      }
    }
    states.load(0, result);
    return result;
  }
}
