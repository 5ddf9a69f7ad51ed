package dev.millrace.runtime.job;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.job.local.EmbeddedMode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/** Has jobs read scattered slices of each large table, in place of all of it. */
public final class Sampling {
  private static final int SLICES = 64;

  private final long bytesEach;
  private final Map<String, Double> shares = new TreeMap<>();

  /** Reads about this many bytes of each table. */
  public Sampling(long bytesEach) {
    this.bytesEach = bytesEach;
  }

  /** The share of its bytes that was read, for each table that was too large to read whole. */
  public synchronized Map<String, Double> shares() {
    return new TreeMap<>(shares);
  }

  boolean applies(List<DataFile> files) {
    return lengthOf(files) > bytesEach;
  }

  List<TableSplit> splits(Configuration conf, int input, Source table, List<DataFile> files)
      throws IOException {
    TableSplit sample =
        Splits.sample(conf, input, table, files, SLICES, Math.max(1, bytesEach / SLICES));
    synchronized (this) {
      shares.merge(table.name(), (double) sample.getLength() / lengthOf(files), Math::min);
    }
    List<Slice> slices = sample.slices();
    int tasks = Math.min(slices.size(), EmbeddedMode.slots(conf));
    List<TableSplit> splits = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      List<Slice> own =
          slices.subList(task * slices.size() / tasks, (task + 1) * slices.size() / tasks);
      splits.add(new TableSplit(input, task, table, own, List.of()));
    }
    return splits;
  }

  private static long lengthOf(List<DataFile> files) {
    return files.stream().mapToLong(DataFile::length).sum();
  }
}
