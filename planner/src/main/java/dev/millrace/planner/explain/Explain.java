package dev.millrace.planner.explain;

import dev.millrace.planner.graph.JobGraph;
import java.util.List;

/** Says what each job of a graph will do, and why. */
public final class Explain {
  private Explain() {}

  /** Returns the plan as plain text. */
  public static String text(JobGraph graph) {
    return TextPlan.render(graph.program().file(), outlines(graph));
  }

  /** Returns the plan as JSON. */
  public static String json(JobGraph graph) {
    return JsonPlan.render(graph.program().file(), outlines(graph));
  }

  /** Returns the plan as a Mermaid flowchart. */
  public static String mermaid(JobGraph graph) {
    return MermaidPlan.render(outlines(graph));
  }

  /** Returns the plan as data, for other ways to show it. */
  public static List<JobOutline> outlines(JobGraph graph) {
    return graph.jobs().stream().map(JobOutline::of).toList();
  }
}
