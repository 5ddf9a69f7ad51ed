package dev.millrace.cli.show;

import dev.millrace.runtime.job.metrics.Counts;

/** How far a job has got, and how fast it goes. */
final class RunningJob {
  private final long startNanos;
  private int percent;
  private long rowsPerSecond;

  RunningJob(long startNanos) {
    this.startNanos = startNanos;
  }

  void did(double share) {
    percent = (int) (100 * share);
  }

  /** Counts arrive at uneven times, so the rate is that since the start. */
  void took(long rowsSoFar, long nanos) {
    rowsPerSecond = Math.round(rowsSoFar * 1e9 / Math.max(1, nanos - startNanos));
  }

  /** Returns what follows the job's name. Hadoop's share stays at zero until a mapper has ended. */
  String describe() {
    return (percent == 0 ? "" : " " + percent + "%")
        + (rowsPerSecond == 0 ? "" : ", " + Counts.of(rowsPerSecond, "row") + "/s");
  }
}
