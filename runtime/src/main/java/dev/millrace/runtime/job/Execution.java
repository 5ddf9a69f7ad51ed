package dev.millrace.runtime.job;

import dev.millrace.runtime.job.graph.PromptJobControl;
import dev.millrace.runtime.job.graph.Step;
import dev.millrace.runtime.job.local.EmbeddedMode;
import dev.millrace.runtime.job.metrics.RunMetrics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * A run as a graph: {@link #start}, the pipeline's jobs, and {@link #end}. It runs once, and jobs
 * of one's own can be added to it first.
 */
public final class Execution {
  private static final long SHUTDOWN_SECONDS = 60;

  private final RunState state;
  private final ClassLoader contextLoader;
  private final PromptJobControl control;
  private final Action start;
  private final Action publish;
  private final Runnable shutdownHook = this::cancelAndWait;
  private final CountDownLatch cleanedUp = new CountDownLatch(1);

  Execution(PipelineRun choices, Configuration conf) throws IOException {
    state = new RunState(choices, conf);
    ClassLoader classes = choices.driver.getClass().getClassLoader();
    contextLoader = state.settings.isEmbedded() ? EmbeddedMode.classLoader(classes) : classes;
    control =
        new PromptJobControl(
            choices.driver.declarations.pipeline,
            state.settings.jobsAtOnce(),
            contextLoader,
            this::cleanUp);
    List<JobSpec> jobs = choices.driver.jobs();

    start = new Action("start", true, this::open);
    control.addJob(start);
    List<ControlledJob> last = new ArrayList<>(JobStep.addAll(jobs, start, state, control));
    if (choices.rejects != null) {
      last = List.of(add(new Action("set bad rows aside", true, state::collectRejects), last));
    }
    publish = add(new Action("publish", false, () -> state.workspace().publish()), last);
    if (!choices.collected.isEmpty()) {
      add(new Action("read results", true, () -> state.handOverResults(jobs)), List.of(publish));
    }
    state.settings.conf().setClassLoader(classes);
  }

  private Action add(Action action, List<ControlledJob> after) {
    after.forEach(action::addDependingJob);
    control.addJob(action);
    return action;
  }

  /** The graph. Its {@code run()} returns at the end, and the first failure stops all its jobs. */
  public JobControl jobControl() {
    return control;
  }

  /** The step that first looks at any file. Make it depend on jobs that write the inputs. */
  public ControlledJob start() {
    return start;
  }

  /** The step that publishes the outputs. Make jobs that read them depend on it. */
  public ControlledJob end() {
    return publish;
  }

  /**
   * Runs the graph to its end. Interrupting the thread cancels it.
   *
   * @throws MillraceException if a job fails
   * @throws CancellationException if it is cancelled
   */
  public RunMetrics run() {
    if (control.allFinished()) {
      throw new IllegalStateException("an execution runs only once");
    }
    control.run();
    Optional<Throwable> failure = control.failure();
    if (failure.isPresent() && !control.getFailedJobList().isEmpty()) {
      throw isCancelled()
          ? new CancellationException("the run was cancelled")
          : Failures.explain(failure.get());
    }
    return state.tally.toMetrics(state.choices.driver.declarations.inputs.values());
  }

  /**
   * Stops the jobs, from any thread. Unless publishing has begun, the outputs stay as they were.
   */
  public void cancel() {
    control.stop();
  }

  private boolean isCancelled() {
    return control.failure().filter(CancellationException.class::isInstance).isPresent();
  }

  private void open() throws IOException {
    // Hadoop's own hook closes the file systems, so ours must come first.
    ShutdownHookManager.get()
        .addShutdownHook(
            shutdownHook,
            FileSystem.SHUTDOWN_HOOK_PRIORITY + 1,
            SHUTDOWN_SECONDS,
            TimeUnit.SECONDS);
    state.open();
  }

  private void cancelAndWait() {
    cancel();
    try {
      cleanedUp.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void cleanUp() {
    boolean failed = control.failure().isPresent();
    try {
      if (failed && state.settings.isEmbedded()) {
        EmbeddedMode.awaitTasks(contextLoader);
      }
      state.close(failed && !isCancelled());
    } catch (IOException e) {
      state.choices.listener.notice(
          "some working files are left for the next run to delete: " + e.getMessage());
    } finally {
      cleanedUp.countDown();
      if (!ShutdownHookManager.get().isShutdownInProgress()) {
        ShutdownHookManager.get().removeShutdownHook(shutdownHook);
      }
    }
  }

  private interface Work {
    void run() throws IOException;
  }

  /** A step that the driver does itself. */
  private static final class Action extends Step {
    private final boolean stoppable;
    private final Work work;

    Action(String name, boolean stoppable, Work work) throws IOException {
      super(name);
      this.stoppable = stoppable;
      this.work = work;
    }

    @Override
    protected void execute() throws IOException {
      work.run();
    }

    @Override
    protected boolean takesSlot() {
      return false;
    }

    @Override
    protected boolean isStoppable() {
      return stoppable;
    }
  }
}
