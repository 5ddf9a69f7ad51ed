package dev.millrace.planner.explain;

import dev.millrace.planner.graph.Dataset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders a plan as a Mermaid flowchart of the jobs that are tried first. */
final class MermaidPlan {
  private final StringBuilder text = new StringBuilder("flowchart TD\n");
  private final Map<Dataset, String> datasets = new HashMap<>();

  private MermaidPlan() {}

  static String render(List<JobOutline> jobs) {
    MermaidPlan plan = new MermaidPlan();
    for (int index = 0; index < jobs.size(); index++) {
      plan.job("job" + index, jobs.get(index));
    }
    return plan.text.toString();
  }

  private void job(String id, JobOutline job) {
    List<String> lines = new ArrayList<>(List.of(job.name()));
    job.shuffle()
        .ifPresentOrElse(
            shuffle -> {
              lines.add("shuffle " + shuffle.routing());
              shuffle.sides().forEach(side -> lines.add(side.key()));
            },
            () -> lines.add("map only"));
    if (!job.otherwise().isEmpty()) {
      lines.add("replaced if " + job.replacedWhen());
    }
    line(id + "[" + label(lines) + "]");
    for (JobOutline.Read read : job.reads()) {
      List<String> steps =
          Stream.concat(Stream.of(read.purpose()), read.steps().stream().map(JobOutline.Item::text))
              .toList();
      line(
          node(read.dataset())
              + (read.purpose().equals("map") ? " -->|" : " -.->|")
              + label(steps)
              + "| "
              + id);
    }
    job.writes().forEach(product -> line(id + " --> " + node(product.dataset())));
  }

  private String node(Dataset dataset) {
    String id = datasets.get(dataset);
    if (id == null) {
      id = "data" + datasets.size();
      datasets.put(dataset, id);
      String name = label(List.of(dataset.name()));
      line(
          id + (dataset instanceof Dataset.Intermediate ? "([" + name + "])" : "[(" + name + ")]"));
    }
    return id;
  }

  private static String label(List<String> lines) {
    return lines.stream().map(MermaidPlan::escape).collect(Collectors.joining("<br>", "\"", "\""));
  }

  /** Mermaid reads markup and Markdown in labels, but shows a numbered entity as it is. */
  private static String escape(String text) {
    return text.codePoints()
        .mapToObj(
            next ->
                Character.isLetterOrDigit(next) || next == ' ' || next == ',' || next == '_'
                    ? Character.toString(next)
                    : "#" + next + ";")
        .collect(Collectors.joining());
  }

  private void line(String content) {
    text.append("  ").append(content).append('\n');
  }
}
