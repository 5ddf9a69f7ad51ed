package dev.millrace.planner.cut;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One use of a dataset by a mapper. */
record Reading(Dataset source, Map<Symbol, String> columns, List<Step> steps, Origin origin) {
  /** Returns one mapper for each dataset. */
  static List<MapTask> toTasks(List<Reading> readings) {
    Map<Dataset, List<Reading>> bySource =
        readings.stream()
            .collect(
                Collectors.groupingBy(Reading::source, LinkedHashMap::new, Collectors.toList()));
    return bySource.values().stream().map(Reading::toTask).toList();
  }

  private static MapTask toTask(List<Reading> readings) {
    Set<String> deferred = new LinkedHashSet<>();
    readings.forEach(reading -> deferred.addAll(reading.columns().values()));
    readings.forEach(
        reading ->
            reading
                .neededForEveryRow()
                .forEach(column -> deferred.remove(reading.columns().get(column))));
    return new MapTask(
        readings.get(0).source(), readings.stream().map(Reading::toBranch).toList(), deferred);
  }

  private MapTask.Branch toBranch() {
    if (!(source instanceof Dataset.Input input)) {
      return new MapTask.Branch(columns, Expr.Literal.TRUE, List.of(), List.copyOf(steps), origin);
    }
    List<Expr> terms =
        steps.stream()
            .takeWhile(Step.Filter.class::isInstance)
            .flatMap(step -> Exprs.conjuncts(((Step.Filter) step).condition()).stream())
            .filter(Conditions::isMovable)
            .toList();
    Storage storage = input.table().storage();
    List<Symbol> partitionKey =
        columns.keySet().stream()
            .filter(column -> storage.partitionColumns().contains(columns.get(column)))
            .toList();
    List<Expr> onPartitions =
        terms.stream()
            .filter(term -> !partitionKey.isEmpty() && Conditions.readsOnly(term, partitionKey))
            .toList();
    boolean mayBeColumnar = storage.format().map(Set.of("parquet", "orc")::contains).orElse(true);
    List<Expr.Compare> bounds =
        terms.stream()
            .flatMap(term -> Conditions.asBound(term).stream())
            .filter(
                bound ->
                    mayBeColumnar
                        && bound.operator() != Expr.Comparison.NE
                        && !onPartitions.contains(bound))
            .toList();
    return new MapTask.Branch(columns, Exprs.and(onPartitions), bounds, List.copyOf(steps), origin);
  }

  /** The columns of the opening tests, if those drop rows; else all. */
  private Set<Symbol> neededForEveryRow() {
    Set<Symbol> tested = new HashSet<>();
    for (Step step : source instanceof Dataset.Input ? steps : List.<Step>of()) {
      if (step instanceof Step.Filter filter) {
        tested.addAll(Exprs.symbols(filter.condition()));
      } else if (step instanceof Step.TestKey test) {
        tested.addAll(test.key());
      } else {
        if (step instanceof Step.Probe probe && Joins.dropsUnmatchedLeft(probe.kind())) {
          tested.addAll(probe.lookup().orElseThrow());
        } else if (step instanceof Step.Cut cut && tested.isEmpty()) {
          cut.key()
              .columns()
              .forEach(column -> tested.addAll(Exprs.symbols(cut.fill().valueOf(column))));
        }
        break;
      }
    }
    return tested.isEmpty() ? columns.keySet() : tested;
  }
}
