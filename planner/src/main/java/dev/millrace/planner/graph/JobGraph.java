package dev.millrace.planner.graph;

import dev.millrace.plan.Program;
import java.util.List;

/**
 * A planned program.
 *
 * @param jobs each after those that it reads from
 */
public record JobGraph(Program program, List<Job> jobs) {
  /** Returns the jobs, each followed by those that may run in its place. */
  public List<Job> allJobs() {
    return jobs.stream().flatMap(Job::withAlternatives).toList();
  }
}
