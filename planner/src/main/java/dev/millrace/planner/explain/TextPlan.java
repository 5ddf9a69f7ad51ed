package dev.millrace.planner.explain;

import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Job;
import java.util.List;
import java.util.OptionalDouble;

/** Renders a plan as indented text. */
final class TextPlan {
  private final StringBuilder text = new StringBuilder();

  private TextPlan() {}

  static String render(String file, List<JobOutline> jobs) {
    TextPlan plan = new TextPlan();
    plan.line(0, file + ": " + jobs.size() + (jobs.size() == 1 ? " job" : " jobs"));
    jobs.forEach(job -> plan.job(0, job));
    return plan.text.toString();
  }

  private void job(int depth, JobOutline job) {
    text.append('\n');
    line(depth, "job \"" + job.name() + "\"");
    for (JobOutline.Read read : job.reads()) {
      line(
          depth + 1,
          read.purpose()
              + " "
              + Phrases.of(read.dataset())
              + " ("
              + String.join(", ", read.columns())
              + ")");
      items(depth + 2, read.steps());
    }
    job.shuffle()
        .ifPresent(
            shuffle -> {
              line(depth + 1, "shuffle " + shuffle.routing());
              shuffle
                  .sides()
                  .forEach(
                      side ->
                          line(
                              depth + 2,
                              side.key()
                                  + side.estimate()
                                      .map(
                                          size ->
                                              " (up to about "
                                                  + Phrases.rows(size.rows())
                                                  + ", "
                                                  + Phrases.bytes(size.bytes())
                                                  + ")")
                                      .orElse("")));
              line(depth + 1, "reduce");
              items(depth + 2, shuffle.steps());
            });
    for (Job.Product product : job.writes()) {
      OptionalDouble rows = product.estimatedRows();
      line(
          depth + 1,
          "write "
              + Phrases.of(product.dataset())
              + (rows.isPresent() ? " (about " + Phrases.rows(rows.getAsDouble()) + ")" : ""));
    }
    for (Decision decision : job.decisions()) {
      line(depth + 1, "why, line " + decision.origin().line() + ": " + decision.reason());
      decision.figures().forEach(figure -> line(depth + 2, figure));
    }
    if (!job.otherwise().isEmpty()) {
      line(depth + 1, "if " + job.replacedWhen() + ", instead:");
      job.otherwise().forEach(other -> job(depth + 2, other));
    }
  }

  private void items(int depth, List<JobOutline.Item> items) {
    for (JobOutline.Item item : items) {
      line(depth, item.text() + (item.line() > 0 ? "  [line " + item.line() + "]" : ""));
      items(depth + 1, item.parts());
    }
  }

  private void line(int depth, String content) {
    text.append("  ".repeat(depth)).append(content).append('\n');
  }
}
