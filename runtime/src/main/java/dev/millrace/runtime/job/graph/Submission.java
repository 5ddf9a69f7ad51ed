package dev.millrace.runtime.job.graph;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.job.local.EmbeddedMode;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;

/** Submits one Hadoop job and waits for its end, without Hadoop's five-second polls. */
public final class Submission {
  private static final long EMBEDDED_POLL_MILLIS = 2;
  private static final long CLUSTER_POLL_MILLIS = 250;
  private static final int KILL_POLLS = 2500;

  /** Looks at a running job. */
  public interface Watcher {
    /** Called repeatedly; an exception kills the job. */
    void onStatus(JobStatus status) throws IOException;
  }

  private Submission() {}

  /** Returns whether the job succeeded. An interrupt kills it. */
  public static boolean runToEnd(Job job, Watcher watcher)
      throws IOException, InterruptedException {
    boolean embedded = EmbeddedMode.isSelected(job.getConfiguration());
    try {
      job.submit();
    } catch (ClassNotFoundException e) {
      throw new MillraceException(
          "job '" + job.getJobName() + "' needs a missing class: " + e.getMessage(), e);
    }
    boolean ended = false;
    try {
      while (true) {
        JobStatus status = job.getStatus();
        ended = status.isJobComplete();
        watcher.onStatus(status);
        if (ended) {
          return job.isSuccessful();
        }
        Thread.sleep(embedded ? EMBEDDED_POLL_MILLIS : CLUSTER_POLL_MILLIS);
      }
    } finally {
      if (!ended) {
        kill(job, embedded);
      }
    }
  }

  /** Returns the failure of an unsuccessful job, as far as Hadoop tells it. */
  public static MillraceException failureOf(Job job) throws IOException, InterruptedException {
    JobStatus status = job.getStatus();
    if (status.getState() == JobStatus.State.KILLED) {
      return new MillraceException("job '" + job.getJobName() + "' was killed");
    }
    String reason = status.getFailureInfo().strip();
    return reason.isEmpty() || reason.equals("NA")
        ? new UnexplainedFailure(job.getJobName())
        : new MillraceException(
            "job '"
                + job.getJobName()
                + "' failed: "
                + reason.lines().findFirst().orElse("")
                + "; see "
                + status.getTrackingUrl());
  }

  /** On a cluster, killing returns only when the job has ended. */
  private static void kill(Job job, boolean embedded) throws IOException, InterruptedException {
    Thread.interrupted();
    job.killJob();
    for (int poll = 0; embedded && poll < KILL_POLLS && !job.isComplete(); poll++) {
      Thread.sleep(EMBEDDED_POLL_MILLIS);
    }
  }
}
