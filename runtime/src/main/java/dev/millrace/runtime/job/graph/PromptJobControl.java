package dev.millrace.runtime.job.graph;

import dev.millrace.runtime.MillraceException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob.State;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.jspecify.annotations.Nullable;

/**
 * A {@link JobControl} with a loop of its own, since the stock one sleeps five seconds between
 * passes and takes some valid graphs for cycles. The first failure stops all other jobs, and {@link
 * #run} returns when nothing is left to do.
 */
public final class PromptJobControl extends JobControl {
  private final List<ControlledJob> jobs = new ArrayList<>();
  private final Map<ControlledJob, Thread> running = new HashMap<>();
  private final int maxAtOnce;
  private final ClassLoader contextLoader;
  private final Runnable atEnd;
  private @Nullable Throwable failure;
  private volatile boolean ended;

  /**
   * Creates an empty graph.
   *
   * @param contextLoader through which local jobs load their classes
   * @param atEnd runs once no job is running any more, whatever the outcome
   */
  public PromptJobControl(String name, int maxAtOnce, ClassLoader contextLoader, Runnable atEnd) {
    super(name);
    this.atEnd = atEnd;
    this.maxAtOnce = maxAtOnce;
    this.contextLoader = contextLoader;
  }

  /** Adds a job, which may be a stock {@link ControlledJob}; also while the graph runs. */
  @Override
  public synchronized String addJob(ControlledJob job) {
    String id = super.addJob(job);
    jobs.add(job);
    notifyAll();
    return id;
  }

  @Override
  public void run() {
    boolean interrupted = runJobs();
    try {
      atEnd.run();
    } finally {
      ended = true;
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns whether this thread was interrupted. */
  private synchronized boolean runJobs() {
    boolean interrupted = false;
    for (advance(); !running.isEmpty(); advance()) {
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
        stop();
      }
    }
    if (failure == null && !jobsIn(State.WAITING).isEmpty()) {
      fail(
          new MillraceException(
              "these jobs wait for each other, or for a job that was not added: "
                  + jobsIn(State.WAITING).stream()
                      .map(ControlledJob::getJobName)
                      .collect(Collectors.joining(", "))));
    }
    for (ControlledJob job : jobs) {
      if (!job.isCompleted()) {
        setState(job, State.DEPENDENT_FAILED);
      }
    }
    return interrupted;
  }

  private void advance() {
    for (ControlledJob job : jobsIn(State.WAITING)) {
      List<ControlledJob> needed = job.getDependentJobs();
      if (needed == null || jobsIn(State.SUCCESS).containsAll(needed)) {
        setState(job, State.READY);
      }
    }
    for (ControlledJob job : jobsIn(State.READY)) {
      if (failure == null && (!takesSlot(job) || slotsTaken() < maxAtOnce)) {
        start(job);
      }
    }
  }

  private long slotsTaken() {
    return running.keySet().stream().filter(PromptJobControl::takesSlot).count();
  }

  private static boolean takesSlot(ControlledJob job) {
    return !(job instanceof Step) || ((Step) job).takesSlot();
  }

  private void start(ControlledJob job) {
    Thread thread = new Thread(() -> finish(job, execute(job)), "millrace " + job.getJobName());
    thread.setContextClassLoader(
        job instanceof Step ? contextLoader : job.getJob().getConfiguration().getClassLoader());
    setState(job, State.RUNNING);
    running.put(job, thread);
    thread.start();
  }

  private static @Nullable Throwable execute(ControlledJob job) {
    try {
      if (job instanceof Step) {
        ((Step) job).execute();
      } else if (!Submission.runToEnd(job.getJob(), status -> {})) {
        return Submission.failureOf(job.getJob());
      }
      return null;
    } catch (Throwable e) {
      return e;
    }
  }

  private synchronized void finish(ControlledJob job, @Nullable Throwable thrown) {
    running.remove(job);
    setState(job, thrown == null ? State.SUCCESS : State.FAILED);
    if (thrown != null) {
      job.setMessage(String.valueOf(thrown.getMessage()));
      fail(thrown);
    }
    notifyAll();
  }

  private void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
      running.forEach(
          (job, thread) -> {
            if (!(job instanceof Step) || ((Step) job).isStoppable()) {
              thread.interrupt();
            }
          });
    }
  }

  /** Kills the running jobs and starts no more. */
  @Override
  public synchronized void stop() {
    fail(new CancellationException("the run was cancelled"));
  }

  /** What stopped the graph: the first job's exception, or a {@link CancellationException}. */
  public synchronized Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public synchronized boolean allFinished() {
    return ended;
  }

  @Override
  public List<ControlledJob> getWaitingJobList() {
    return jobsIn(State.WAITING);
  }

  @Override
  public List<ControlledJob> getReadyJobsList() {
    return jobsIn(State.READY);
  }

  @Override
  public List<ControlledJob> getRunningJobList() {
    return jobsIn(State.RUNNING);
  }

  @Override
  public synchronized List<ControlledJob> getSuccessfulJobList() {
    return jobsIn(State.SUCCESS);
  }

  @Override
  public synchronized List<ControlledJob> getFailedJobList() {
    return jobsIn(State.FAILED, State.DEPENDENT_FAILED);
  }

  private synchronized List<ControlledJob> jobsIn(State... states) {
    List<ControlledJob> found = new ArrayList<>(jobs);
    found.removeIf(job -> !Arrays.asList(states).contains(job.getJobState()));
    return found;
  }

  /** The setter is protected, and users' jobs are not of our subclass. */
  private static void setState(ControlledJob job, State state) {
    try {
      Method setter = ControlledJob.class.getDeclaredMethod("setJobState", State.class);
      setter.setAccessible(true);
      setter.invoke(job, state);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Hadoop has no ControlledJob.setJobState", e);
    }
  }
}
