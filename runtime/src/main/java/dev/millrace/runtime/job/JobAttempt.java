package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Sink;
import dev.millrace.runtime.io.read.TableInputFormat;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.io.write.Parts;
import dev.millrace.runtime.io.write.SinkOutputFormat;
import dev.millrace.runtime.job.code.PlugIns;
import dev.millrace.runtime.job.graph.Submission;
import dev.millrace.runtime.job.metrics.DatasetRows;
import dev.millrace.runtime.job.metrics.JobMetrics;
import dev.millrace.runtime.job.metrics.SkewDiagnosis;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.skew.HotKey;
import dev.millrace.runtime.skew.KeySpread;
import dev.millrace.runtime.task.JobCounts;
import dev.millrace.runtime.task.JobTasks;
import dev.millrace.runtime.task.RowMapper;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.jspecify.annotations.Nullable;

/** Measures the data, makes a Hadoop job from a {@link JobSpec}, and sees it through. */
final class JobAttempt implements Closeable {
  private static final long NANOS_BETWEEN_COUNTS = 500_000_000;

  private final long start = System.nanoTime();
  private final RunState run;
  private final String id;
  private final JobSpec spec;
  private final JobInputs inputs;
  private final Path temporary;
  private final Job job;
  private final JobTasks tasks;
  private final JobLookups lookups;
  private @Nullable KeySpread spread;
  private double reportedShare = -1;
  private long rowsAskedAt = start;
  private long reportedRows;

  JobAttempt(
      RunState run, String id, String folderName, JobSpec spec, JobInputs inputs, int tasksAtOnce)
      throws IOException {
    this.run = run;
    this.id = id;
    this.spec = spec;
    this.inputs = inputs;
    temporary = run.workspace().temporary(folderName);
    job = Job.getInstance(run.settings.conf());
    job.setJobName(asSetting(run.choices.driver.declarations.pipeline + ": " + spec.name));
    tasks = new JobTasks(job, temporary, run.paths.parameters, tasksAtOnce);
    lookups =
        new JobLookups(spec, inputs, tasks, RunSettings.broadcastMaxBytes(run.settings.conf()));
  }

  /** Hadoop expands variables in settings, and cannot write control characters. */
  private static String asSetting(String name) {
    StringBuilder plain = new StringBuilder();
    name.codePoints()
        .forEach(
            next ->
                plain.appendCodePoint(next == '$' || Character.isISOControl(next) ? '_' : next));
    return plain.toString();
  }

  Job job() {
    return job;
  }

  /** Returns false, having written nothing, if the job's substitutes should run instead. */
  boolean run(Path folder) throws IOException, InterruptedException {
    if (!lookups.build() || !setUpTasks()) {
      return false;
    }
    Workspace workspace = run.workspace();

    if (!run.settings.isEmbedded()) {
      job.setJar(run.jobJars.forJob(usesPlugIn()).toString());
    }
    SinkOutputFormat.setFolder(job, folder);
    for (JobSpec.Write write : spec.writes) {
      SinkOutputFormat.addSink(job, write.rowType, workspace.sinkOf(write.to));
    }
    if (!Submission.runToEnd(job, this::watch)) {
      Optional<MillraceException> failure = tasks.failure();
      throw failure.isPresent() ? failure.get() : Submission.failureOf(job);
    }
    for (JobSpec.Write write : spec.writes) {
      Sink sink = workspace.sinkOf(write.to);
      Parts.complete(
          job.getConfiguration(),
          sink.layout(),
          Row.create(write.rowType).columns(),
          sink.folderIn(folder));
    }
    report();
    return true;
  }

  private boolean usesPlugIn() throws IOException {
    for (JobSpec.Write write : spec.writes) {
      if (PlugIns.areNeededToWrite(run.workspace().sinkOf(write.to).layout())) {
        return true;
      }
    }
    return inputs.needPlugIns();
  }

  private boolean setUpTasks() throws IOException {
    List<TableSplit> splits = inputs.mapSplits();
    List<Class<? extends RowMapper<?, ?>>> mappers = new ArrayList<>();
    spec.maps.forEach(read -> mappers.add(read.mapper));
    tasks.map(mappers);
    JobSpec.Reduce reduce = spec.reduce;
    if (reduce != null) {
      int reducers = run.settings.reducers(inputs.mapBytes());
      spread =
          tasks.reduce(
              reduce.key,
              reduce.partitioning,
              reduce.reducer,
              reducers,
              splits,
              spec.needsEvenKeys);
      if (spec.needsEvenKeys && spread.isUneven() && !spec.otherwise.isEmpty()) {
        return false;
      }
    }
    TableInputFormat.setSplits(job, splits, new Path(temporary, "splits"));
    return true;
  }

  private void watch(JobStatus status) throws IOException {
    boolean embedded = run.settings.isEmbedded();
    if (reportedShare < 0) {
      run.choices.listener.jobStarted(spec.name, embedded ? "" : status.getTrackingUrl());
    }
    double share =
        spec.reduce == null
            ? status.getMapProgress()
            : (status.getMapProgress() + status.getReduceProgress()) / 2;
    if (share > reportedShare) {
      reportedShare = share;
      run.choices.listener.jobProgressed(spec.name, share);
    }
    reportRowsSoFar();
    // A local task is never retried, so its failure need not wait for the other tasks.
    Optional<MillraceException> failure = embedded ? tasks.failure() : Optional.empty();
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  private void reportRowsSoFar() throws IOException {
    if (System.nanoTime() - rowsAskedAt >= NANOS_BETWEEN_COUNTS) {
      rowsAskedAt = System.nanoTime();
      long rows = tasks.rowsSoFar();
      if (rows > reportedRows) {
        reportedRows = rows;
        run.choices.listener.jobTookRows(spec.name, rows);
      }
    }
  }

  private void report() throws IOException {
    JobCounts counts = tasks.counts();
    DatasetRows rows = rowsOf(counts);
    List<JobSpec.Read> reads = spec.reads();
    for (int index = 0; index < reads.size(); index++) {
      run.tally.addRows(reads.get(index).from, rows.read().get(index));
    }

    KeySpread keys = SkewDiagnosis.isUneven(counts.reducerRows()) ? tasks.diagnose() : spread;
    List<HotKey> hotKeys = keys == null ? List.of() : keys.hotKeys();
    JobMetrics metrics =
        new JobMetrics(
            spec.name,
            (System.nanoTime() - start) / 1_000_000,
            counts,
            rows,
            joinsAsRun(),
            hotKeys);
    run.tally.addJob(id, metrics);
    run.choices.listener.jobFinished(metrics);
    SkewDiagnosis.of(metrics).ifPresent(run.choices.listener::notice);
  }

  /** A Bloom join whose filter was not worth building is a plain shuffle. */
  private List<String> joinsAsRun() {
    List<String> joins = new ArrayList<>(spec.joins);

    while (Collections.frequency(joins, "bloom") > lookups.filtersBuilt()) {
      joins.set(joins.lastIndexOf("bloom"), "shuffle");
    }
    if (spread != null && spread.spreadsKeys()) {
      Collections.replaceAll(joins, "shuffle", "salted");
    }
    return joins;
  }

  private DatasetRows rowsOf(JobCounts counts) {
    List<Long> read = new ArrayList<>();
    for (JobSpec.Lookup lookup : spec.lookups) {
      read.add(tasks.sideRows(lookup.rowType));
    }
    for (int index = 0; index < spec.maps.size(); index++) {
      read.add(counts.inputRows(index));
    }
    List<Long> written = new ArrayList<>();
    for (JobSpec.Write write : spec.writes) {
      written.add(counts.outputRows(write.rowType));
    }
    return new DatasetRows(read, written);
  }

  @Override
  public void close() throws IOException {
    tasks.close();
  }
}
