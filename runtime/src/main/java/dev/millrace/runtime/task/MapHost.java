package dev.millrace.runtime.task;

import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.io.write.SinkOutputFormat;
import dev.millrace.runtime.row.Instances;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** The mapper that Hadoop runs. It runs the {@link RowMapper} of its split's input. */
public final class MapHost extends Mapper<Object, Object, EncodedKey, BytesWritable> {
  @Override
  public void run(Context context) throws IOException {
    TaskFailures.reporting(context, () -> runMapper(context));
  }

  private static void runMapper(Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    TableSplit split = (TableSplit) context.getInputSplit();
    RowMapper<?, ?> mapper = Instances.create(JobSettings.mapper(conf, split.input()));
    Runnable progress =
        TaskCounts.showingRows(context, TaskFailures.progressOf(context), mapper::rowsMapped);
    TaskCounts counts = new TaskCounts();
    int part = JobSettings.partOf(conf, split);
    try (TaskOutputs outputs = new TaskOutputs(SinkOutputFormat.open(context, part), progress)) {
      if (context.getNumReduceTasks() == 0) {
        ShuffleSink none =
            (key, row) -> {
              throw new IllegalStateException("a job without reducers has no shuffle");
            };
        counts.addInputRows(split.input(), mapper.run(conf, split, none, outputs, progress));
      } else {
        ShuffleWriter writer = newWriter(context, mapper.task, progress);
        ShuffleSink routed =
            SideData.routing(conf)
                .map(routing -> routing.newRouter(writer, part, counts::addMatch))
                .orElse(writer);
        counts.addInputRows(split.input(), mapper.run(conf, split, routed, outputs, progress));
        counts.addShuffled(writer.rows(), writer.bytes());
      }
      outputs.addCountsTo(counts);
    }
    counts.report(context);
  }

  private static ShuffleWriter newWriter(Context context, Task task, Runnable progress) {
    Configuration conf = context.getConfiguration();
    task.memory().configure(conf, progress);
    return Shuffle.of(conf)
        .newWriter(
            conf,
            task.memory().newShare(),
            (key, value) -> HadoopCall.unchecked(() -> context.write(key, value)));
  }
}
