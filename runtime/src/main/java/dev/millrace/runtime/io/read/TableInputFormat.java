package dev.millrace.runtime.io.read;

import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Wire;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Hands planned splits to a job. A task's only record is its split, which it opens with a {@link
 * TableReader}: passing each row through Hadoop's context would cost more than parsing it.
 */
public final class TableInputFormat extends InputFormat<NullWritable, TableSplit> {
  private static final String SPLITS_FILE = "millrace.input.splitsFile";

  /** Makes a job read these splits. They are kept in {@code scratchFile} until it is submitted. */
  public static void setSplits(Job job, List<TableSplit> splits, Path scratchFile)
      throws IOException {
    Configuration conf = job.getConfiguration();
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(
                FileAccess.fileSystem(conf, scratchFile).create(scratchFile)))) {
      out.writeInt(splits.size());
      for (TableSplit split : splits) {
        split.write(out);
      }
    }
    DataOutputBuffer setting = new DataOutputBuffer();
    Wire.writePath(setting, scratchFile);
    conf.set(SPLITS_FILE, Wire.toSetting(setting.getData(), setting.getLength()));
    job.setInputFormatClass(TableInputFormat.class);
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    Path file = Wire.readPath(Wire.fromSetting(conf.get(SPLITS_FILE)));
    List<InputSplit> splits = new ArrayList<>();
    Set<Path> tables = new HashSet<>();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(FileAccess.open(conf, file, 0)))) {
      for (int left = in.readInt(); left > 0; left--) {
        TableSplit split = new TableSplit();
        split.readFields(in);
        splits.add(split);
        tables.add(split.source().path());
      }
    }
    TokenCache.obtainTokensForNamenodes(job.getCredentials(), tables.toArray(new Path[0]), conf);
    return splits;
  }

  @Override
  public RecordReader<NullWritable, TableSplit> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new OneRecord((TableSplit) split);
  }

  private static final class OneRecord extends RecordReader<NullWritable, TableSplit> {
    private final TableSplit split;
    private int calls;

    OneRecord(TableSplit split) {
      this.split = split;
    }

    @Override
    public void initialize(InputSplit unused, TaskAttemptContext context) {}

    @Override
    public boolean nextKeyValue() {
      return calls++ == 0;
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public TableSplit getCurrentValue() {
      return split;
    }

    @Override
    public float getProgress() {
      return calls > 1 ? 1 : 0;
    }

    @Override
    public void close() {}
  }
}
