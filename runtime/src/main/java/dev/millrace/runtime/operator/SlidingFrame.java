package dev.millrace.runtime.operator;

import dev.millrace.runtime.fold.FoldedGroups;
import dev.millrace.runtime.row.Row;
import org.jspecify.annotations.Nullable;

/**
 * The fold of the rows in the frame of a {@link WindowPartition}'s current row.
 *
 * <p>No fold can take a row out again, so the frame is kept in two parts. For the older part there
 * is a stack with the total from each row to the part's end; the newer part is one running total.
 * When the older part is used up, the whole frame becomes it. So each row is folded a few times at
 * most, whatever the frame's size.
 */
public final class SlidingFrame<R extends Row> {
  // The groups of the folds.
  private static final int NEWER = 0;
  private static final int SCRATCH = 1;
  private static final int CARRIED = 2;

  private final WindowPartition<R> partition;
  private final @Nullable FrameEdge start;
  private final @Nullable FrameEdge end;
  private final RowStore<R>.Reader rows;
  private final FoldedGroups folds;
  private final R totals;
  private final @Nullable Older<R> older;
  private boolean hasCarried;

  // The frame that the totals are of, and where its newer part starts.
  private long from;
  private long middle;
  private long to;
  private boolean isCurrent;

  SlidingFrame(WindowPartition<R> partition, @Nullable FrameEdge start, @Nullable FrameEdge end) {
    this.partition = partition;
    this.start = start;
    this.end = end;
    rows = partition.rows.newReader();
    totals = Row.create(partition.rowType);
    folds = FoldedGroups.of(totals);
    older = start == null ? null : new Older<>(new RowStore<>(partition.task, partition.rowType));
  }

  void forgetCarried() {
    hasCarried = false;
  }

  void carry(R earlier) {
    if (!hasCarried) {
      hasCarried = true;
      folds.open(CARRIED);
    }
    folds.add(CARRIED, earlier);
  }

  void rewind() {
    from = 0;
    middle = 0;
    to = 0;
    isCurrent = false;
    folds.open(NEWER);
    if (start != null) {
      start.rewind();
    } else if (hasCarried) {
      folds.load(CARRIED, totals);
      folds.add(NEWER, totals);
    }
    if (end != null) {
      end.rewind();
    }
  }

  /** A row whose folded columns are the fold of the frame's rows; all null if it has none. */
  public R totals() {
    long wantedFrom = start == null ? 0 : start.position();
    long wantedTo = Math.max(wantedFrom, end == null ? partition.rows.size() : end.position());
    if (isCurrent && wantedFrom == from && wantedTo == to) {
      return totals;
    }
    isCurrent = true;
    from = wantedFrom;
    if (older != null && from > middle) {
      makeOlder(older, wantedTo);
    }
    for (; to < wantedTo; to++) {
      folds.add(NEWER, rows.get(to));
    }
    folds.load(NEWER, totals);
    if (older != null && from < middle) {
      foldBeforeTotals(older.reader.get(middle - 1 - from));
    }
    return totals;
  }

  private void makeOlder(Older<R> stack, long frameEnd) {
    middle = frameEnd;
    to = frameEnd;
    folds.open(NEWER);
    folds.load(NEWER, totals);
    stack.suffixes.clear();
    for (long row = frameEnd - 1; row >= from; row--) {
      foldBeforeTotals(rows.get(row));
      stack.suffixes.add(totals);
    }
  }

  private void foldBeforeTotals(R earlier) {
    folds.open(SCRATCH);
    folds.add(SCRATCH, earlier);
    folds.add(SCRATCH, totals);
    folds.load(SCRATCH, totals);
  }

  /** The totals of the older part's last row, its last two rows, and so on. */
  private static final class Older<R extends Row> {
    final RowStore<R> suffixes;
    final RowStore<R>.Reader reader;

    Older(RowStore<R> suffixes) {
      this.suffixes = suffixes;
      reader = suffixes.newReader();
    }
  }
}
