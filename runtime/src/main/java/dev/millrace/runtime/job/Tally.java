package dev.millrace.runtime.job;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.job.metrics.InputMetrics;
import dev.millrace.runtime.job.metrics.JobMetrics;
import dev.millrace.runtime.job.metrics.RunMetrics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;

/** Adds up what the jobs of a run did. */
final class Tally {
  private final long start = System.nanoTime();
  private final Map<String, JobMetrics> jobs = new TreeMap<>();
  private final Map<Dataset, Map<Path, DataFile>> files = new HashMap<>();
  private final Map<Dataset, Long> rows = new HashMap<>();
  private long rejectedRows;

  synchronized void addJob(String jobId, JobMetrics job) {
    jobs.put(jobId, job);
  }

  /** Returns whether this is the first read of the dataset. */
  synchronized boolean addFiles(Dataset dataset, List<DataFile> read) {
    boolean first = !files.containsKey(dataset);
    Map<Path, DataFile> known = files.computeIfAbsent(dataset, unused -> new TreeMap<>());
    read.forEach(file -> known.put(file.path(), file));
    return first;
  }

  synchronized void addRows(Dataset dataset, long count) {
    rows.merge(dataset, count, Long::sum);
  }

  synchronized void addRejected(long count) {
    rejectedRows += count;
  }

  /** The files of a dataset that any job had cause to read. */
  synchronized List<DataFile> filesOf(Dataset dataset) {
    return List.copyOf(files.getOrDefault(dataset, Map.of()).values());
  }

  synchronized RunMetrics toMetrics(Collection<Input> inputs) {
    List<InputMetrics> tables = new ArrayList<>();
    for (Input input : inputs) {
      tables.add(
          new InputMetrics(input.name(), filesOf(input).size(), rows.getOrDefault(input, 0L)));
    }
    return new RunMetrics(
        (System.nanoTime() - start) / 1_000_000,
        new ArrayList<>(jobs.values()),
        tables,
        rejectedRows);
  }
}
