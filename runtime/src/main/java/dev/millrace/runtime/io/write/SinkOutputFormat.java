package dev.millrace.runtime.io.write;

import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Sink;
import dev.millrace.runtime.io.Wire;
import dev.millrace.runtime.row.Row;
import java.io.DataInput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Routes each row, by its class, to the job's sinks. Once the job has committed, a sink's part
 * files are in {@link Sink#folderIn} the job's folder. A task with no rows for a sink writes no
 * file.
 */
public final class SinkOutputFormat extends OutputFormat<NullWritable, Row> {
  private static final String FOLDER = "millrace.output.folder";
  private static final String SINKS = "millrace.output.sinks";

  /** Makes a job write below {@code folder}. */
  public static void setFolder(Job job, Path folder) throws IOException {
    DataOutputBuffer setting = new DataOutputBuffer();
    Wire.writePath(setting, folder);
    job.getConfiguration().set(FOLDER, Wire.toSetting(setting.getData(), setting.getLength()));
    job.setOutputFormatClass(SinkOutputFormat.class);
  }

  /** Sends the job's rows of this class to a sink. A class may go to several. */
  public static void addSink(Job job, Class<? extends Row> rowType, Sink sink) throws IOException {
    DataOutputBuffer setting = new DataOutputBuffer();
    Wire.writeText(setting, rowType.getName());
    sink.write(setting);
    String earlier = job.getConfiguration().get(SINKS);
    String added = Wire.toSetting(setting.getData(), setting.getLength());
    job.getConfiguration().set(SINKS, earlier == null ? added : earlier + "," + added);
  }

  /**
   * Opens the sinks for a task, which may be a mapper of a job that also has reducers.
   *
   * @param part the number in the files' names; a mapper that passes its split's number keeps the
   *     input's order across them
   */
  public static RowWriter open(TaskAttemptContext context, int part) throws IOException {
    Configuration conf = context.getConfiguration();
    Path work = new FileOutputCommitter(folder(conf), context).getWorkPath();
    boolean isMap = context.getTaskAttemptID().getTaskType() == TaskType.MAP;
    Router router = new Router();
    for (String setting : conf.getStringCollection(SINKS)) {
      DataInput in = Wire.fromSetting(setting);
      String rowType = Wire.readText(in);
      Sink sink = Sink.read(in);
      router.add(
          rowType, Parts.open(conf, sink.layout(), sink.folderIn(work), Parts.name(isMap, part)));
    }
    return router;
  }

  private static Path folder(Configuration conf) throws IOException {
    return Wire.readPath(Wire.fromSetting(conf.get(FOLDER)));
  }

  @Override
  public RecordWriter<NullWritable, Row> getRecordWriter(TaskAttemptContext context)
      throws IOException {
    RowWriter rows = open(context, context.getTaskAttemptID().getTaskID().getId());
    return new RecordWriter<>() {
      @Override
      public void write(NullWritable unused, Row row) throws IOException {
        rows.write(row);
      }

      @Override
      public void close(TaskAttemptContext unused) throws IOException {
        rows.close();
      }
    };
  }

  @Override
  public void checkOutputSpecs(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {folder(conf)}, conf);
  }

  @Override
  public FileOutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
    return new FileOutputCommitter(folder(context.getConfiguration()), context);
  }
}
