package dev.millrace.cli.report;

import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.runtime.job.metrics.Counts;
import dev.millrace.runtime.job.metrics.JobMetrics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A job that ran, or would have been tried next.
 *
 * @param number from 1, in the pipeline's order
 * @param standIn why it ran in place of another job, if it did
 */
record ShownJob(int number, Job plan, Optional<RunLog.Attempt> attempt, Optional<String> standIn) {
  /** Returns the planned jobs, with each that gave way replaced by those that ran instead. */
  static List<ShownJob> all(List<Job> planned, RunLog log) {
    List<ShownJob> shown = new ArrayList<>();
    planned.forEach(job -> add(job, Optional.empty(), log, shown));
    return shown;
  }

  private static void add(Job job, Optional<String> standIn, RunLog log, List<ShownJob> shown) {
    if (gaveWay(job, log)) {
      String reason = "In place of “" + job.name() + "”, as " + Phrases.whenReplaced(job) + ".";
      job.otherwise().forEach(other -> add(other, Optional.of(reason), log, shown));
    } else {
      shown.add(new ShownJob(shown.size() + 1, job, log.attemptOf(job.name()), standIn));
    }
  }

  private static boolean gaveWay(Job job, RunLog log) {
    return job.otherwise().stream()
        .anyMatch(other -> log.attemptOf(other.name()).isPresent() || gaveWay(other, log));
  }

  Optional<JobMetrics> metrics() {
    return attempt.flatMap(RunLog.Attempt::metrics);
  }

  String anchor() {
    return "job-" + number;
  }

  String title() {
    return number + ". " + plan.name();
  }

  /** A class of the style sheet. */
  String state() {
    if (attempt.isEmpty()) {
      return "idle";
    }
    return metrics().isPresent() ? "done" : "failed";
  }

  /** Its time, or why it has none. */
  String ending() {
    return metrics()
        .map(job -> Figures.duration(job.millis()))
        .orElse(attempt.isPresent() ? "did not finish" : "not submitted");
  }

  Optional<Long> rowsRead(int mapper) {
    return metrics().map(job -> job.rows().read().get(mapper));
  }

  /** Whether this mapper serves a Bloom filter that the driver did without. */
  boolean leftOut(int mapper) {
    return mapper < plan.sideTables().size()
        && plan.sideTables().get(mapper).kind() == SideTable.Kind.OPTIONAL_KEY_FILTER
        && rowsRead(mapper).filter(rows -> rows == 0).isPresent();
  }

  /** Its reducers, in a word or two. */
  String reducers() {
    return plan.reducer().isEmpty()
        ? "map only"
        : metrics().map(job -> Counts.of(job.reducerRows().size(), "reducer")).orElse("shuffle");
  }

  Optional<Long> rowsWritten(int product) {
    return metrics().map(job -> job.rows().written().get(product));
  }
}
