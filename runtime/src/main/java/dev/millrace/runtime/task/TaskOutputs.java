package dev.millrace.runtime.task;

import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Row;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Passes a task's output rows to its sinks, counting them by class. */
final class TaskOutputs implements Closeable {
  private static final int ROWS_PER_PROGRESS = 4096;

  private final RowWriter sinks;
  private final Runnable progress;
  private final Map<Class<?>, long[]> counts = new LinkedHashMap<>();
  private Class<?> latestType = Void.class;
  private long[] latestCount = new long[1];

  TaskOutputs(RowWriter sinks, Runnable progress) {
    this.sinks = sinks;
    this.progress = progress;
  }

  /** For a mapper that is run only for the keys that it writes. */
  static TaskOutputs discarding(Runnable progress) {
    RowWriter nowhere =
        new RowWriter() {
          @Override
          public void write(Row row) {}

          @Override
          public void close() {}
        };
    return new TaskOutputs(nowhere, progress);
  }

  void write(Row row) throws IOException {
    if (row.getClass() != latestType) {
      latestType = row.getClass();
      latestCount = counts.computeIfAbsent(latestType, unused -> new long[1]);
    }
    if (++latestCount[0] % ROWS_PER_PROGRESS == 0) {
      progress.run();
    }
    sinks.write(row);
  }

  void addCountsTo(TaskCounts taskCounts) {
    counts.forEach((type, count) -> taskCounts.addOutputRows(type, count[0]));
  }

  @Override
  public void close() throws IOException {
    sinks.close();
  }
}
