package dev.millrace.runtime.task;

import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.lookup.RowTableBuilder;
import dev.millrace.runtime.row.Instances;
import dev.millrace.runtime.shuffle.ShuffleSink;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;

/** Runs mappers in the driver, on all cores, for the keyed rows that they write. */
final class ClientMappers {
  private final Configuration conf;
  private final List<Callable<Long>> runs = new ArrayList<>();

  ClientMappers(Configuration conf) {
    this.conf = conf;
  }

  /** Runs one mapper in this thread, and returns the number of rows that it read. */
  static long run(
      Configuration conf,
      Class<? extends RowMapper<?, ?>> mapper,
      TableSplit split,
      ShuffleSink sink)
      throws IOException, InterruptedException {
    Runnable stopIfAsked =
        () -> {
          if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the mapper was stopped");
          }
        };
    return Instances.create(mapper)
        .run(conf, split, sink, TaskOutputs.discarding(stopIfAsked), stopIfAsked);
  }

  void add(Class<? extends RowMapper<?, ?>> mapper, TableSplit split, ShuffleSink sink) {
    runs.add(() -> run(conf, mapper, split, sink));
  }

  void add(Callable<Long> run) {
    runs.add(run);
  }

  /** Returns the number of rows read. The first failure stops the other mappers, and is thrown. */
  long runAll() throws InterruptedIOException {
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      try {
        CompletionService<Long> ended = new ExecutorCompletionService<>(threads);
        runs.forEach(ended::submit);
        long rows = 0;
        for (int left = runs.size(); left > 0; left--) {
          rows += ended.take().get();
        }
        return rows;
      } finally {
        threads.shutdownNow();
        threads.awaitTermination(1, TimeUnit.MINUTES);
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RowTableBuilder.TooLarge) {
        throw (RowTableBuilder.TooLarge) e.getCause();
      }
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw TaskFailures.explain(
          cause instanceof IOException ? new UncheckedIOException((IOException) cause) : cause);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the run was stopped");
    }
  }
}
