package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.memory.TaskMemory;
import org.jspecify.annotations.Nullable;

/** Sorts any number of records within a share of memory, spilling sorted runs beyond it. */
public final class RecordSorter {
  private static final int MOST_RUNS = 128;
  private static final int LARGEST_BLOCK = 64 << 10;
  private static final int SMALLEST_BLOCK = 256;

  private final TaskMemory.Share share;
  private final SortBuffer buffer = new SortBuffer();
  private @Nullable SpilledRuns runs;
  private int limit;

  /** Creates an empty sorter. */
  public RecordSorter(TaskMemory.Share share) {
    this.share = share;
  }

  /** Starts a record, whose payload is then written to the returned sink until {@link #finish}. */
  public ByteSink begin(byte[] key, int keyLength) {
    if (buffer.heldBytes() >= limit) {
      limit = share.bytes() / 3; // The rest is for growing the buffer and for merging.
      spill();
    }
    return buffer.begin(key, keyLength);
  }

  /** Completes the record that was begun. */
  public void finish() {
    buffer.finish();
  }

  private void spill() {
    if (buffer.size() == 0) {
      return;
    }
    if (runs == null || runs.count() == MOST_RUNS) {
      int blockSize = Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, limit / (2 * MOST_RUNS)));
      SpilledRuns fewer = new SpilledRuns(share.newSpillFile(), blockSize);
      if (runs != null) {
        fewer.add(runs.merged());
        runs.close();
      }
      runs = fewer;
    }
    runs.add(buffer.sorted());
    buffer.clear();
  }

  /** Returns all records so far, in order. The cursor is valid until the sorter is next changed. */
  public RecordCursor sorted() {
    if (runs == null) {
      return buffer.sorted();
    }
    spill();
    return runs.merged();
  }

  /** Forgets all records. */
  public void clear() {
    buffer.clear();
    if (runs != null) {
      runs.close();
      runs = null;
    }
  }
}
