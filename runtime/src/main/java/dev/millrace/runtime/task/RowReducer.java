package dev.millrace.runtime.task;

import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.Sides;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** The base of generated reducers: an ordinary Hadoop reducer of groups of reused rows. */
public abstract class RowReducer extends Reducer<ShuffleKey, Row, NullWritable, Row> {
  /** For parameters and operators. */
  protected final Task task = new Task();

  /** For subclasses, which need a public constructor without arguments. */
  protected RowReducer() {}

  /** Returns the rows that {@code reduce} was given, side by side. */
  protected final Sides sides(Iterable<Row> rows) {
    return (Sides) rows;
  }

  /** Whether {@code reduce} is to be called once, with no rows, when there is no group at all. */
  protected boolean reducesEmptyInput() {
    return false;
  }

  /** Runs on any context, such as MRUnit's. Nothing is cleaned up or flushed after a failure. */
  @Override
  public final void run(Context context) throws IOException, InterruptedException {
    boolean hasRows = context.nextKey();
    ShuffleKey key = hasRows ? ShuffleKey.create(context.getCurrentKey().getClass()) : null;
    Sides sides = key == null ? Sides.none() : new Sides(key, new BitSet());
    if (key != null) {
      sides.start(new ContextRecords(context));
    }
    reduceAll(sides, context, true, context::progress);
  }

  /** Reduces all groups, past Hadoop's own context. */
  final void run(
      Configuration conf, Sides sides, boolean isFirst, TaskOutputs outputs, Runnable progress)
      throws IOException, InterruptedException {
    reduceAll(sides, new DirectReduceContexts().create(conf, outputs), isFirst, progress);
  }

  private void reduceAll(Sides sides, Context context, boolean isFirst, Runnable progress)
      throws IOException, InterruptedException {
    try (TaskMemory unused = task.memory()) {
      ShuffleSink output =
          (key, row) -> HadoopCall.unchecked(() -> context.write(NullWritable.get(), row));
      task.start(context.getConfiguration(), output, progress);
      setup(context);
      if (sides.nextGroup() || (isFirst && reducesEmptyInput())) {
        do {
          reduce(sides.key(), sides, context);
        } while (sides.nextGroup());
      }
      cleanup(context);
      task.finish();
    }
  }
}
