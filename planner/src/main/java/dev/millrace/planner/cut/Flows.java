package dev.millrace.planner.cut;

import com.google.common.collect.Iterables;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The unfinished lists of steps that all carry one plan's rows: several after a union. */
final class Flows {
  private final List<List<Step>> flows = new ArrayList<>();

  /** Starts a flow, and returns a view of the steps that it will get. */
  List<Step> open() {
    List<Step> steps = new ArrayList<>();
    flows.add(steps);
    return Collections.unmodifiableList(steps);
  }

  /** Starts a flow as a reducer's next loop. */
  static Flows loop(List<Action> scope, Source source, Origin origin) {
    Flows flows = new Flows();
    scope.add(new Action.Loop(source, flows.open(), origin));
    return flows;
  }

  Flows include(Flows others) {
    flows.addAll(others.flows);
    return this;
  }

  Flows add(Step step) {
    flows.forEach(steps -> steps.add(step));
    return this;
  }

  Flows compute(List<Assignment> assignments, Origin origin) {
    return assignments.isEmpty() ? this : add(new Step.Compute(assignments, origin));
  }

  /** Ends each flow by filling a row. What was computed only for that row goes straight into it. */
  void end(RowLayout row, Map<Symbol, Expr> computed, Function<Step.Fill, Step.Sink> sink) {
    for (List<Step> steps : flows) {
      Step.Fill fill = new Step.Fill(row, computed);
      if (!steps.isEmpty()
          && Iterables.getLast(steps) instanceof Step.Compute last
          && onlyFills(last, fill)) {
        steps.remove(steps.size() - 1);
        Map<Symbol, Expr> all = new LinkedHashMap<>(computed);
        last.assignments().forEach(assignment -> all.put(assignment.target(), assignment.value()));
        fill = new Step.Fill(row, all);
      }
      steps.add(sink.apply(fill));
    }
  }

  private static boolean onlyFills(Step.Compute step, Step.Fill fill) {
    Set<Symbol> read = new HashSet<>();
    step.assignments().forEach(assignment -> read.addAll(Exprs.symbols(assignment.value())));
    fill.computed().values().forEach(value -> read.addAll(Exprs.symbols(value)));
    Map<Symbol, Long> uses =
        fill.row().fields().stream()
            .collect(Collectors.groupingBy(RowLayout.Field::symbol, Collectors.counting()));
    return step.assignments().stream()
        .map(Assignment::target)
        .allMatch(target -> !read.contains(target) && uses.getOrDefault(target, 0L) <= 1);
  }
}
