package dev.millrace.runtime.operator;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Rows that can be iterated again and again, one iteration at a time, without allocating. */
abstract class RowSequence<R> implements Iterable<R> {
  private final Rows rows = new Rows();

  /** Starts again from the first row. */
  abstract void rewind();

  /** Returns the next row, or null from the end on. */
  abstract @Nullable R advance();

  @Override
  public final Iterator<R> iterator() {
    rewind();
    rows.isAhead = false;
    return rows;
  }

  private final class Rows implements Iterator<R> {
    private @Nullable R ahead;
    private boolean isAhead;

    @Override
    public boolean hasNext() {
      if (!isAhead) {
        ahead = advance();
        isAhead = true;
      }
      return ahead != null;
    }

    @Override
    public R next() {
      if (!hasNext() || ahead == null) {
        throw new NoSuchElementException();
      }
      isAhead = false;
      return ahead;
    }
  }
}
