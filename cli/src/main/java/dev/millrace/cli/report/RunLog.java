package dev.millrace.cli.report;

import dev.millrace.runtime.job.RunListener;
import dev.millrace.runtime.job.metrics.JobMetrics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Notes when things happen in a run, in milliseconds from its start, and passes them on. */
final class RunLog implements RunListener {
  private final long start = System.nanoTime();
  private final RunListener next;
  private final Map<String, Attempt> attempts = new HashMap<>();
  private final List<String> notices = new ArrayList<>();

  /**
   * A job that was submitted.
   *
   * @param ended when it was last heard of, if it has no metrics
   */
  record Attempt(long submitted, long ended, Optional<JobMetrics> metrics) {
    /** When the driver began to build its tables and sample its keys. */
    long begun() {
      return metrics.map(job -> Math.min(submitted, ended - job.millis())).orElse(submitted);
    }
  }

  RunLog(RunListener next) {
    this.next = next;
  }

  long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }

  synchronized Optional<Attempt> attemptOf(String job) {
    return Optional.ofNullable(attempts.get(job));
  }

  synchronized List<String> notices() {
    return List.copyOf(notices);
  }

  @Override
  public synchronized void jobStarted(String job, String trackingUrl) {
    attempts.put(job, new Attempt(now(), now(), Optional.empty()));
    next.jobStarted(job, trackingUrl);
  }

  @Override
  public void jobProgressed(String job, double share) {
    next.jobProgressed(job, share);
  }

  @Override
  public void jobTookRows(String job, long rows) {
    next.jobTookRows(job, rows);
  }

  @Override
  public synchronized void jobFinished(JobMetrics job) {
    long submitted = attemptOf(job.name()).map(Attempt::submitted).orElseGet(this::now);
    attempts.put(job.name(), new Attempt(submitted, now(), Optional.of(job)));
    next.jobFinished(job);
  }

  @Override
  public synchronized void notice(String message) {
    notices.add(message);
    next.notice(message);
  }
}
