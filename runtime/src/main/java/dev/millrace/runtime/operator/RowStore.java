package dev.millrace.runtime.operator;

import dev.millrace.runtime.memory.PagedLog;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.Task;

/**
 * Numbered copies of rows. Most groups are small, so the first few stay as row objects, which cost
 * nothing to read again; the rest are encoded in a log that spills.
 */
final class RowStore<R extends Row> {
  private static final int AS_OBJECTS = 16;

  private final Class<R> rowType;
  private final Row[] first = new Row[AS_OBJECTS];
  private final PagedLog rest;
  private long size;
  private long generation;

  RowStore(Task task, Class<R> rowType) {
    this.rowType = rowType;
    rest = new PagedLog(task.memory().newShare());
  }

  long size() {
    return size;
  }

  void add(R row) {
    if (size < AS_OBJECTS) {
      if (first[(int) size] == null) {
        first[(int) size] = Row.create(rowType);
      }
      first[(int) size].copy(row);
    } else {
      row.write(rest.append());
      generation++;
    }
    size++;
  }

  void clear() {
    if (size > AS_OBJECTS) {
      rest.clear();
    }
    size = 0;
  }

  Reader newReader() {
    return new Reader();
  }

  /** Reads rows; cheaply, as long as each is near the one before. */
  final class Reader {
    private final PagedLog.Reader log = rest.newReader();
    private final R row = Row.create(rowType);
    private long decoded;
    private long decodedGeneration;

    /** The row is valid until this reader is used again or the store changes. */
    @SuppressWarnings("unchecked") // All stored rows are of the one class.
    R get(long index) {
      if (index < AS_OBJECTS) {
        return (R) first[(int) index];
      }
      if (index != decoded || generation != decodedGeneration) {
        row.read(log.seek(index - AS_OBJECTS));
        decoded = index;
        decodedGeneration = generation;
      }
      return row;
    }
  }
}
