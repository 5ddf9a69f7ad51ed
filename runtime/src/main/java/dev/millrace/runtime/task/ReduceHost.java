package dev.millrace.runtime.task;

import dev.millrace.runtime.io.write.SinkOutputFormat;
import dev.millrace.runtime.row.Instances;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.skew.Routing;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** The reducer that Hadoop runs. It runs the job's {@link RowReducer}. */
public final class ReduceHost extends Reducer<EncodedKey, BytesWritable, Object, Object> {
  @Override
  public void run(Context context) throws IOException {
    TaskFailures.reporting(context, () -> runReducer(context));
  }

  private static void runReducer(Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    int number = context.getTaskAttemptID().getTaskID().getId();
    ShuffleKey key = ShuffleKey.create(JobSettings.key(conf));
    Sides sides =
        new Sides(key, SideData.routing(conf).map(Routing::copies).orElseGet(BitSet::new));
    Runnable progress =
        TaskCounts.showingRows(context, TaskFailures.progressOf(context), sides::recordsRead);
    sides.start(Shuffle.of(conf).newReader(key, new Pairs(context, progress)));
    TaskCounts counts = new TaskCounts();
    try (TaskOutputs outputs = new TaskOutputs(SinkOutputFormat.open(context, number), progress)) {
      Instances.create(JobSettings.reducer(conf)).run(conf, sides, number == 0, outputs, progress);
      outputs.addCountsTo(counts);
    }
    counts.addReducerRows(number, sides.recordsRead());
    counts.report(context);
  }

  private static final class Pairs implements Shuffle.Received, HadoopCall {
    private final Context context;
    private final Runnable progress;
    private boolean hasPair = true;
    private EncodedKey key = new EncodedKey();
    private BytesWritable value = new BytesWritable();

    Pairs(Context context, Runnable progress) {
      this.context = context;
      this.progress = progress;
    }

    @Override
    public boolean next() {
      progress.run();
      HadoopCall.unchecked(this);
      return hasPair;
    }

    @Override
    public void run() throws IOException, InterruptedException {
      hasPair = hasPair && context.nextKeyValue();
      if (hasPair) {
        key = context.getCurrentKey();
        value = context.getCurrentValue();
      }
    }

    @Override
    public EncodedKey key() {
      return key;
    }

    @Override
    public BytesWritable value() {
      return value;
    }
  }
}
