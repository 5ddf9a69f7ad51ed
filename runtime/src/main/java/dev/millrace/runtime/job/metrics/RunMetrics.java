package dev.millrace.runtime.job.metrics;

import java.util.List;

/** What a successful run did. */
public final class RunMetrics {
  private final long millis;
  private final List<JobMetrics> jobs;
  private final List<InputMetrics> inputs;
  private final long rejectedRows;

  /** Records a finished run. */
  public RunMetrics(
      long millis, List<JobMetrics> jobs, List<InputMetrics> inputs, long rejectedRows) {
    this.millis = millis;
    this.jobs = List.copyOf(jobs);
    this.inputs = List.copyOf(inputs);
    this.rejectedRows = rejectedRows;
  }

  /** The time from the first look at the files to the end. */
  public long millis() {
    return millis;
  }

  /** The jobs that ran, in the pipeline's order. Those that a resumed run skipped are left out. */
  public List<JobMetrics> jobs() {
    return jobs;
  }

  /** The tables. */
  public List<InputMetrics> inputs() {
    return inputs;
  }

  /** The bad rows that were set aside. */
  public long rejectedRows() {
    return rejectedRows;
  }

  /** Returns one line such as {@code done: 1,200 rows read by 2 jobs in 0.4 s}. */
  public String summary() {
    long rows = 0;
    for (InputMetrics input : inputs) {
      rows += input.rows();
    }
    long tenths = (millis + 50) / 100;
    return "done: "
        + Counts.of(rows, "row")
        + " read by "
        + Counts.of(jobs.size(), "job")
        + " in "
        + tenths / 10
        + "."
        + tenths % 10
        + " s";
  }
}
