package dev.millrace.runtime.task;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * The base of generated mappers: an ordinary Hadoop mapper of one reused row. A row that it writes
 * under a {@link ShuffleKey} goes to the shuffle, and one under {@link NullWritable} to an output.
 *
 * @param <I> the rows that it reads
 * @param <K> {@code ShuffleKey}, {@code NullWritable}, or {@code Writable} for both
 */
public abstract class RowMapper<I extends Row, K> extends Mapper<NullWritable, I, K, Row> {
  private static final int BATCH = 1024;

  /** For parameters and operators. */
  protected final Task task = new Task();

  private final Class<I> rowType;
  private long rowsMapped;

  /** Creates a mapper of rows of this class. */
  protected RowMapper(Class<I> rowType) {
    this.rowType = rowType;
  }

  /** Whether any row is wanted from a folder. Only the partition columns of {@code row} are set. */
  public boolean readsPartition(I row) {
    return true;
  }

  /** States limits that all wanted rows are within, so that parts of files can be skipped. */
  public void describeBounds(Bounds bounds) {}

  /** Returns a new row of the class that this mapper reads. */
  public final I newRow() {
    return Row.create(rowType);
  }

  /** Asks {@link #readsPartition} about a row that {@link #newRow} gave. */
  public final boolean readsPartitionOf(Row row) {
    return readsPartition(rowType.cast(row));
  }

  /** Runs on any context, such as MRUnit's. Nothing is cleaned up or flushed after a failure. */
  @Override
  @SuppressWarnings("unchecked") // Only a mapper whose K takes shuffle keys has one.
  public final void run(Context context) throws IOException, InterruptedException {
    try (TaskMemory unused = task.memory()) {
      ShuffleSink shuffle = (key, row) -> HadoopCall.unchecked(() -> context.write((K) key, row));
      task.start(context.getConfiguration(), shuffle, context::progress);
      setup(context);
      while (context.nextKeyValue()) {
        map(context.getCurrentKey(), context.getCurrentValue(), context);
      }
      cleanup(context);
      task.finish();
    }
  }

  /** Maps all rows of a split, past Hadoop's own context, and returns their number. */
  final long run(
      Configuration conf,
      TableSplit split,
      ShuffleSink shuffle,
      TaskOutputs outputs,
      Runnable progress)
      throws IOException, InterruptedException {
    Context context = new DirectMapContexts<I, K>().create(conf, shuffle, outputs);
    try (TaskMemory unused = task.memory()) {
      task.start(conf, shuffle, progress);
      Bounds bounds = new Bounds();
      describeBounds(bounds);
      I row = newRow();
      try (TableReader reader = new TableReader(conf, split, row, bounds)) {
        try {
          setup(context);
          for (int mapped = BATCH; mapped == BATCH; rowsMapped += mapped) {
            progress.run();
            mapped = mapBatch(reader, row, context);
          }
          cleanup(context);
          task.finish();
          shuffle.finish();
          return rowsMapped;
        } catch (RuntimeException e) {
          throw reader.explain(e);
        }
      }
    }
  }

  final long rowsMapped() {
    return rowsMapped;
  }

  private int mapBatch(TableReader reader, I row, Context context)
      throws IOException, InterruptedException {
    int mapped = 0;
    for (; mapped < BATCH && reader.next(); mapped++) {
      map(NullWritable.get(), row, context);
    }
    return mapped;
  }
}
