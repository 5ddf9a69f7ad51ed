package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.job.files.Digest;
import dev.millrace.runtime.job.graph.Step;
import dev.millrace.runtime.job.local.EmbeddedMode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;
import org.jspecify.annotations.Nullable;

/**
 * One job of the pipeline in the graph. When its turn comes it is skipped, if a failed run finished
 * it; or run; or replaced by its substitutes, if it does not suit the data.
 */
final class JobStep extends Step {
  /** Keeps the ids' order as text that of the jobs. */
  private static final int FIRST_NUMBER = 1001;

  private final String id;
  private final JobSpec spec;
  private final RunState run;
  private final JobControl control;
  private boolean mayOverlap;
  private boolean isLast;

  private JobStep(String id, JobSpec spec, RunState run, JobControl control) throws IOException {
    super(spec.name);
    this.id = id;
    this.spec = spec;
    this.run = run;
    this.control = control;
  }

  /** Adds steps for jobs, which wait for {@code first} and for those that write what they read. */
  static List<JobStep> addAll(
      List<JobSpec> jobs, ControlledJob first, RunState run, JobControl control)
      throws IOException {
    @Nullable JobStep replaced = first instanceof JobStep ? (JobStep) first : null;
    List<JobStep> steps = new ArrayList<>();
    for (JobSpec job : jobs) {
      steps.add(
          new JobStep(
              (replaced == null ? "" : replaced.id + ".") + (FIRST_NUMBER + steps.size()),
              job,
              run,
              control));
    }
    for (JobStep step : steps) {
      step.addDependingJob(first);
      for (JobStep other : steps) {
        if (other != step && step.spec.waitsFor(other.spec)) {
          step.addDependingJob(other);
        }
      }
    }
    Map<JobStep, Set<ControlledJob>> earlier = new HashMap<>();
    steps.forEach(step -> earlier.put(step, ancestorsOf(step, new HashSet<>())));
    for (JobStep step : steps) {
      long before =
          steps.stream().filter(Objects.requireNonNull(earlier.get(step))::contains).count();
      long after = earlier.values().stream().filter(ancestors -> ancestors.contains(step)).count();
      step.mayOverlap =
          before + after + 1 < steps.size() || (replaced != null && replaced.mayOverlap);
      step.isLast = before + 1 == steps.size() && (replaced == null || replaced.isLast);
      control.addJob(step);
    }
    return steps;
  }

  private static Set<ControlledJob> ancestorsOf(ControlledJob job, Set<ControlledJob> found) {
    for (ControlledJob needed : job.getDependentJobs()) {
      if (found.add(needed) && needed instanceof JobStep) {
        ancestorsOf(needed, found);
      }
    }
    return found;
  }

  @Override
  protected void execute() throws IOException, InterruptedException {
    JobInputs inputs = new JobInputs(run, spec);
    Optional<Path> folder = run.choices.resume ? finishedEarlier(inputs) : Optional.empty();
    if (folder.isEmpty()) {
      folder = runJob(inputs);
      if (folder.isPresent() && !isLast) {
        run.workspace().saveCheckpoint(id, List.of(fingerprint(inputs), folder.get().getName()));
      }
    }
    if (folder.isPresent()) {
      run.workspace().recordWritten(spec, folder.get());
    } else {
      giveWay();
    }
  }

  /** Returns the folder in which a failed run finished this job, if its rows still hold. */
  private Optional<Path> finishedEarlier(JobInputs inputs) throws IOException {
    List<String> checkpoint = run.workspace().checkpointOf(id);
    if (checkpoint.isEmpty()) {
      return Optional.empty();
    }
    Path folder = run.workspace().folderOf(spec, checkpoint.get(1));
    if (checkpoint.get(0).equals(fingerprint(inputs)) && run.workspace().files.exists(folder)) {
      notice("is skipped: an earlier run finished it");
      return Optional.of(folder);
    }
    notice("runs again: the pipeline, its parameters or its files have changed");
    run.workspace().dropCheckpoint(id);
    return Optional.empty();
  }

  private void notice(String words) {
    run.choices.listener.notice("job '" + spec.name + "' " + words);
  }

  /** An earlier job that ran again left newer files, so this one's fingerprint changes too. */
  private String fingerprint(JobInputs inputs) throws IOException {
    Digest digest = run.fingerprint();
    inputs.addTo(digest);
    spec.writes.forEach(write -> digest.add(run.workspace().sinkOf(write.to).layout().toString()));
    return digest.finish();
  }

  /** Returns the folder that the job wrote, or nothing if it must give way. */
  private Optional<Path> runJob(JobInputs inputs) throws IOException, InterruptedException {
    int tasksAtOnce =
        EmbeddedMode.slots(run.settings.conf()) * (mayOverlap ? run.settings.jobsAtOnce() : 1);
    while (true) {
      // Tasks of an abandoned attempt, or of a killed run, may still be writing to its folder.
      String name = "job-" + id + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
      Path folder = run.workspace().folderOf(spec, name);
      try (JobAttempt attempt = new JobAttempt(run, id, name, spec, inputs, tasksAtOnce)) {
        setJob(attempt.job());
        return attempt.run(folder) ? Optional.of(folder) : Optional.empty();
      } catch (MillraceException e) {
        if (!Retry.WITH_EXACT_SPLITS.cures(e.getMessage()) || !inputs.stopGuessing()) {
          throw e;
        }
      }
    }
  }

  private void giveWay() throws IOException {
    List<ControlledJob> dependents = control.getWaitingJobList();
    dependents.removeIf(
        job -> job.getDependentJobs() == null || !job.getDependentJobs().contains(this));
    synchronized (control) {
      for (JobStep substitute : addAll(spec.otherwise, this, run, control)) {
        dependents.forEach(job -> job.addDependingJob(substitute));
      }
    }
  }
}
