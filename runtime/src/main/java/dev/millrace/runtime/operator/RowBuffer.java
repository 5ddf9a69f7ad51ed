package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.Task;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows of one side of a join key, kept to be paired with each row of the other side. */
public final class RowBuffer<R extends Row> extends MatchSequence<R> {
  private final RowStore<R> rows;
  private final RowStore<R>.Reader reader;
  private final Unmatched unmatched = new Unmatched();
  private long[] marks = new long[1];
  private int markedWords;
  private long current = -1;

  /** Creates an empty buffer. */
  public RowBuffer(Task task, Class<R> rowType) {
    super(rowType);
    rows = new RowStore<>(task, rowType);
    reader = rows.newReader();
  }

  /** Adds a copy of a row. */
  public void add(R row) {
    rows.add(row);
  }

  /** Forgets all rows and marks. */
  public void clear() {
    rows.clear();
    while (markedWords > 0) {
      marks[--markedWords] = 0;
    }
  }

  @Override
  public boolean isEmpty() {
    return rows.size() == 0;
  }

  /** Marks the row that an iteration gave last. The row of nulls needs no mark, and gets none. */
  public void markMatched() {
    if (current >= 0 && current < rows.size()) {
      int word = (int) (current / Long.SIZE);
      if (word >= marks.length) {
        marks = Arrays.copyOf(marks, Math.max(word + 1, 2 * marks.length));
      }
      marks[word] |= 1L << current;
      markedWords = Math.max(markedWords, word + 1);
    }
  }

  /** The rows that have not been marked. */
  public Iterable<R> unmatched() {
    return unmatched;
  }

  @Override
  void rewind() {
    current = -1;
  }

  @Override
  @Nullable R advance() {
    return ++current < rows.size() ? reader.get(current) : null;
  }

  private final class Unmatched extends RowSequence<R> {
    @Override
    void rewind() {
      current = -1;
    }

    @Override
    @Nullable R advance() {
      while (isMarked(current + 1)) {
        current++;
      }
      return RowBuffer.this.advance();
    }

    private boolean isMarked(long index) {
      return index / Long.SIZE < markedWords
          && (marks[(int) (index / Long.SIZE)] & 1L << index) != 0;
    }
  }
}
