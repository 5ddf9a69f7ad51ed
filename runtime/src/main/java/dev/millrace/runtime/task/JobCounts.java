package dev.millrace.runtime.task;

import dev.millrace.runtime.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The exact counts of a job that has succeeded. */
public final class JobCounts {
  private final Map<String, Long> counts;
  private final int reducers;

  JobCounts(Map<String, Long> counts, int reducers) {
    this.counts = Map.copyOf(counts);
    this.reducers = reducers;
  }

  /** The rows that the mappers of one map input read. */
  public long inputRows(int input) {
    return count(TaskCounts.inputRows(input));
  }

  /** The rows that were shuffled, after map-side combining and with any copies. */
  public long shuffleRows() {
    return count(TaskCounts.SHUFFLED_ROWS);
  }

  /** Their size, before any compression. */
  public long shuffleBytes() {
    return count(TaskCounts.SHUFFLED_BYTES);
  }

  /** The rows that each reducer received; empty for a job without reducers. */
  public List<Long> reducerRows() {
    List<Long> rows = new ArrayList<>();
    for (int reducer = 0; reducer < reducers; reducer++) {
      rows.add(count(TaskCounts.reducerRows(reducer)));
    }
    return rows;
  }

  /** The output rows of one class. */
  public long outputRows(Class<? extends Row> rowType) {
    return count(TaskCounts.outputRows(rowType));
  }

  private long count(String name) {
    return counts.getOrDefault(name, 0L);
  }
}
