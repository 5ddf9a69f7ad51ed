package dev.millrace.runtime.job.graph;

import dev.millrace.runtime.MillraceException;

/** A job failed and Hadoop gave no reason, as the local job runner only logs it. */
public final class UnexplainedFailure extends MillraceException {
  private static final long serialVersionUID = 1L;

  UnexplainedFailure(String jobName) {
    super("job '" + jobName + "' failed");
  }
}
