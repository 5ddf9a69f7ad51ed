package dev.millrace.planner.explain;

import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.graph.Step;
import java.util.List;
import java.util.Locale;

/** Says what each job of a graph will do, and why. */
public final class Explain {
  private final StringBuilder text = new StringBuilder();

  private Explain() {}

  /** Returns the plan as plain text. */
  public static String text(JobGraph graph) {
    Explain explain = new Explain();
    int count = graph.jobs().size();
    explain.line("", graph.program().file() + ": " + count + (count == 1 ? " job" : " jobs"));
    graph.jobs().forEach(job -> explain.job("", job));
    return explain.text.toString();
  }

  private void job(String indent, Job job) {
    String inner = indent + "  ";
    text.append('\n');
    line(indent, "job \"" + job.name() + "\"");
    for (SideTable table : job.sideTables()) {
      mapper(
          inner,
          table.kind() == SideTable.Kind.BROADCAST ? "broadcast " : "Bloom filter of ",
          table.mapper());
    }
    job.mappers().forEach(mapper -> mapper(inner, "map ", mapper));
    job.reducer().ifPresent(reducer -> reducer(inner, reducer));
    for (Job.Product product : job.products()) {
      String rows =
          product.estimatedRows().stream()
              .mapToObj(count -> String.format(Locale.ROOT, " (about %,.0f rows)", count))
              .findFirst()
              .orElse("");
      line(inner, "write " + Phrases.of(product.dataset()) + rows);
    }
    for (Decision decision : job.decisions()) {
      line(inner, "why, line " + decision.origin().line() + ": " + decision.reason());
      decision.figures().forEach(figure -> line(inner + "  ", figure));
    }
    if (!job.otherwise().isEmpty()) {
      line(inner, "if " + Phrases.whenReplaced(job) + ", instead:");
      job.otherwise().forEach(other -> job(inner + "  ", other));
    }
  }

  private void mapper(String indent, String verb, MapTask mapper) {
    for (MapTask.Branch branch : mapper.branches()) {
      line(
          indent,
          verb
              + Phrases.of(mapper.source())
              + " ("
              + String.join(", ", branch.columns().values())
              + ")");
      steps(indent + "  ", branch.steps());
    }
  }

  private void reducer(String indent, ReduceTask reducer) {
    line(indent, "shuffle " + Phrases.of(reducer.routing()));
    reducer.key().sides().forEach(side -> line(indent + "  ", Phrases.of(side)));
    line(indent, "reduce");
    actions(indent + "  ", reducer.actions());
  }

  private void actions(String indent, List<Action> actions) {
    for (Action action : actions) {
      if (action instanceof Action.Loop loop) {
        line(indent, Phrases.of(loop.source()));
        steps(indent + "  ", loop.steps());
      } else if (action instanceof Action.Groups groups) {
        line(indent, "regroup " + Phrases.of(groups.sorter().key()));
        actions(indent + "  ", groups.body());
      }
    }
  }

  private void steps(String indent, List<Step> steps) {
    for (Step step : steps) {
      Phrases.of(step)
          .ifPresent(phrase -> line(indent, phrase + "  [line " + step.origin().line() + "]"));
    }
  }

  private void line(String indent, String content) {
    text.append(indent).append(content).append('\n');
  }
}
