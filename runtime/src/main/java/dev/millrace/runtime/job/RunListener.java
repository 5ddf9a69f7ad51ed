package dev.millrace.runtime.job;

import dev.millrace.runtime.job.metrics.JobMetrics;

/** Hears how a run is going. Calls come from the threads of several jobs, and should be quick. */
public interface RunListener {
  /** A job was submitted. Its tracking URL is empty in an embedded run. */
  default void jobStarted(String job, String trackingUrl) {}

  /** A job has done this share of its work, from 0 to 1. */
  default void jobProgressed(String job, double share) {}

  /** A job's mappers and reducers have taken about this many rows, which is more than before. */
  default void jobTookRows(String job, long rows) {}

  /** A job succeeded. */
  default void jobFinished(JobMetrics job) {}

  /** Something that the user should know, such as uneven work or rejected rows. */
  default void notice(String message) {}
}
