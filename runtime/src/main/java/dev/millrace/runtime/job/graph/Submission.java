package dev.millrace.runtime.job.graph;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.job.local.EmbeddedMode;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;

/** Submits one Hadoop job and waits for its end, without Hadoop's five-second polls. */
public final class Submission {
  private static final long EMBEDDED_POLL_MILLIS = 2;
  private static final long CLUSTER_POLL_MILLIS = 250;
  private static final int KILL_POLLS = 2500;
  private static final int EVENTS_PER_CALL = 1000;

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
    String reason = diagnosticsOfLastFailedTask(job).orElse(status.getFailureInfo()).strip();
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

  /** This is where YARN says that a container ran out of memory or could not start. */
  private static Optional<String> diagnosticsOfLastFailedTask(Job job)
      throws IOException, InterruptedException {
    String[] diagnostics = {};
    TaskCompletionEvent[] events = job.getTaskCompletionEvents(0, EVENTS_PER_CALL);
    for (int seen = 0;
        events.length > 0;
        events = job.getTaskCompletionEvents(seen, EVENTS_PER_CALL)) {
      seen += events.length;
      for (TaskCompletionEvent event : events) {
        if (event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
          diagnostics = job.getTaskDiagnostics(event.getTaskAttemptId());
        }
      }
    }
    return Arrays.stream(diagnostics).filter(text -> !text.isBlank()).findFirst();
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
