package dev.millrace.runtime.fold;

import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the folds of a row's columns. Null states are skipped; if all are, the result is null.
 */
public final class Folds {
  private final Row row;
  private final @Nullable TaskMemory memory;
  private final boolean[] folded;
  final List<Fold> all = new ArrayList<>();
  int width;

  Folds(Row row, @Nullable TaskMemory memory) {
    this.row = row;
    this.memory = memory;
    folded = new boolean[row.size()];
    if (row instanceof Foldable) {
      ((Foldable) row).declare(this);
    }
  }

  /** Adds counts, which cannot overflow. */
  public void sum(LongValue count) {
    all.add(new Sums.OfCounts(cell(count)));
  }

  /** Adds exactly, however many digits that takes. */
  public void sum(DecimalValue number) {
    all.add(new Sums.OfDecimals(cell(number)));
  }

  /** Adds as IEEE 754 does. */
  public void sum(DoubleValue number) {
    all.add(new Sums.OfDoubles(cell(number)));
  }

  /** Keeps the least value. */
  public void min(Value value) {
    all.add(new Extreme(cell(value), -1, null));
  }

  /** Keeps the greatest value. */
  public void max(Value value) {
    all.add(new Extreme(cell(value), 1, null));
  }

  /** Keeps the least key and the value beside it. */
  public void minBy(Value value, Value key) {
    all.add(new Extreme(cell(key), -1, cell(value)));
  }

  /** Keeps the greatest key and the value beside it. */
  public void maxBy(Value value, Value key) {
    all.add(new Extreme(cell(key), 1, cell(value)));
  }

  /** Merges counts, means and sums of squared deviations. A count of zero is skipped. */
  public void moments(LongValue count, DoubleValue mean, DoubleValue squares) {
    all.add(new Moments(fold(count), fold(mean), fold(squares), reserve(Moments.WORDS)));
  }

  /** Keeps the first value, null or not, beside which {@code present} is true. */
  public void first(Value value, BooleanValue present) {
    all.add(new Endmost(cell(value), fold(present), false));
  }

  /** Keeps the last value, null or not, beside which {@code present} is true. */
  public void last(Value value, BooleanValue present) {
    all.add(new Endmost(cell(value), fold(present), true));
  }

  /** Gives the interpolated percentile of the values. Only an accumulator can fold it. */
  public void percentile(DoubleValue value, DoubleValue fraction) {
    all.add(new Percentile(newShare(), fold(value), indexOf(fraction)));
  }

  /** Joins strings in ascending order. Only an accumulator can fold them. */
  public void stringAgg(StringValue value, StringValue separator) {
    all.add(new JoinedStrings(newShare(), fold(value), indexOf(separator)));
  }

  boolean isFolded(int column) {
    return folded[column];
  }

  void keepFirst(int column) {
    all.add(new FirstSeen(cell(row.value(column))));
  }

  private TaskMemory.Share newShare() {
    if (memory == null) {
      throw new IllegalStateException("only an Accumulator can fold values in sorted order");
    }
    return memory.newShare();
  }

  private Cell cell(Value value) {
    int column = fold(value);
    return new Cell(column, row.columns().get(column).type(), reserve(Cell.WORDS));
  }

  private int reserve(int words) {
    width += words;
    return width - words;
  }

  private int fold(Value value) {
    int column = indexOf(value);
    folded[column] = true;
    return column;
  }

  private int indexOf(Value value) {
    for (int column = 0; column < row.size(); column++) {
      if (row.value(column) == value) {
        return column;
      }
    }
    throw new IllegalArgumentException("a fold must name columns of its own row");
  }
}
