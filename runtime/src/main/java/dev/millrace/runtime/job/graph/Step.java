package dev.millrace.runtime.job.graph;

import java.io.IOException;
import java.util.ArrayList;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

/** A node of a {@link PromptJobControl} that does its own work, which may include a Hadoop job. */
public abstract class Step extends ControlledJob {
  private final String name;

  /** Creates a step. Its {@link #getJob} is null until it has made a job. */
  protected Step(String name) throws IOException {
    super((Job) null, new ArrayList<>());
    this.name = name;
  }

  /** Does the work on a thread of its own, which is interrupted to stop it. */
  protected abstract void execute() throws IOException, InterruptedException;

  /** Whether this counts towards the limit on jobs that run at once. */
  protected boolean takesSlot() {
    return true;
  }

  /** Whether this may be interrupted. One that may not is left to finish. */
  protected boolean isStoppable() {
    return true;
  }

  @Override
  public final String getJobName() {
    return name;
  }

  @Override
  public final String toString() {
    return name + " (" + getJobState() + ")";
  }
}
