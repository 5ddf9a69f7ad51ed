package dev.millrace.planner.cut;

import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Fold;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.tree.Titles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A job while it is being put together. */
final class JobDraft {
  final List<Target> targets = new ArrayList<>();
  final List<SideTable> sideTables = new ArrayList<>();
  final List<Reading> readings = new ArrayList<>();
  final List<KeyLayout.Side> sides = new ArrayList<>();
  final List<ReduceTask.Traffic> traffic = new ArrayList<>();
  final List<Action> actions = new ArrayList<>();
  final List<JoinStrategy> joins = new ArrayList<>();
  final List<Decision> decisions = new ArrayList<>();
  private final List<Job.Product> products = new ArrayList<>();
  String title;

  /** Null in a job without reducers. */
  @Nullable Routing routing;

  boolean reducesEmptyInput;
  boolean broadcastsByChoice;
  boolean needsEvenKeys;

  JobDraft(Target target, Optional<Estimate> size) {
    title = target.title();
    targets.add(target);
    products.add(
        new Job.Product(
            target.row(), target.dataset(), size.stream().mapToDouble(Estimate::rows).findFirst()));
  }

  /** Returns a new class of rows for these columns of a plan. */
  RowLayout rowOf(Plan plan, RowLayout.Role role, Collection<Symbol> columns, List<Fold> folds) {
    return RowLayout.of(Titles.subject(plan), title, role, columns, folds);
  }

  /** The datasets that the job's own mappers read. */
  Set<Dataset> scanned() {
    return readings.stream().map(Reading::source).collect(Collectors.toSet());
  }

  /** Whether this job reads, in a task or on the driver, what the other writes. */
  boolean readsFrom(JobDraft other) {
    Set<Dataset> read = new HashSet<>(scanned());
    sideTables.forEach(table -> read.add(table.mapper().source()));
    return other.targets.stream().anyMatch(target -> read.contains(target.dataset()));
  }

  /** Takes over the other job's work. Its sides follow this one's within a group. */
  void absorb(JobDraft other, @Nullable Routing forBoth) {
    title =
        targets.get(0).title()
            + (targets.size() + other.targets.size() == 2 && !title.equals(other.title)
                ? " and " + other.title
                : " and others");
    targets.addAll(other.targets);
    sideTables.addAll(other.sideTables);
    readings.addAll(other.readings);
    sides.addAll(other.sides);
    traffic.addAll(other.traffic);
    actions.addAll(other.actions);
    joins.addAll(other.joins);
    decisions.addAll(other.decisions);
    products.addAll(other.products);
    routing = forBoth;
    reducesEmptyInput |= other.reducesEmptyInput;
    broadcastsByChoice |= other.broadcastsByChoice;
    needsEvenKeys |= other.needsEvenKeys;
  }

  Job toJob(String name, List<Job> otherwise) {
    Optional<ReduceTask> reducer =
        Optional.ofNullable(routing)
            .map(
                route ->
                    new ReduceTask(
                        new KeyLayout(List.copyOf(sides)),
                        route,
                        List.copyOf(actions),
                        reducesEmptyInput,
                        List.copyOf(traffic)));
    return new Job(
        name,
        List.copyOf(sideTables),
        Reading.toTasks(readings),
        reducer,
        List.copyOf(products),
        List.copyOf(joins),
        List.copyOf(decisions),
        needsEvenKeys,
        otherwise);
  }
}
