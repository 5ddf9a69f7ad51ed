package dev.millrace.planner.rewrite;

import com.google.common.collect.Lists;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Removes the columns, and the calls and assignments, that no output depends on. */
final class PruneColumns {
  private PruneColumns() {}

  static void applyTo(Forest forest) {
    forest.mapOutputs(
        output -> Forest.withPlan(output, prune(output.plan(), Columns.readBy(output))));
    for (String let : Lists.reverse(forest.usedLets())) {
      forest.redefine(let, prune(forest.let(let), forest.columnsReadFrom(let)));
    }
  }

  private static Plan prune(Plan plan, Set<Symbol> needed) {
    Plan kept = narrow(plan, needed);
    boolean idle =
        (kept instanceof Plan.Derive || kept instanceof Plan.Window)
            && Columns.definedBy(kept).isEmpty();
    return idle
        ? prune(Plans.mainInput(kept), needed)
        : Plans.mapInputs(kept, input -> prune(input, Columns.neededFrom(input, kept, needed)));
  }

  private static Plan narrow(Plan plan, Set<Symbol> needed) {
    Origin origin = plan.origin();
    if (plan instanceof Plan.Scan n) {
      return new Plan.Scan(
          n.table(), n.columns().stream().filter(needed::contains).toList(), origin);
    } else if (plan instanceof Plan.Use n) {
      return new Plan.Use(n.let(), liveAssignments(n.columns(), needed), origin);
    } else if (plan instanceof Plan.Derive n) {
      return new Plan.Derive(n.input(), liveAssignments(n.assignments(), needed), origin);
    } else if (plan instanceof Plan.Aggregate n) {
      return new Plan.Aggregate(
          n.input(), n.keys(), liveCalls(n.calls(), needed), n.rollup(), origin);
    } else if (plan instanceof Plan.Window n) {
      return new Plan.Window(
          n.input(), n.per(), n.by(), n.frame(), liveCalls(n.calls(), needed), origin);
    } else if (plan instanceof Plan.Union n) {
      int[] live =
          IntStream.range(0, n.columns().size())
              .filter(index -> needed.contains(n.columns().get(index)))
              .toArray();
      List<Plan.Branch> branches =
          n.branches().stream()
              .map(branch -> new Plan.Branch(branch.input(), pick(branch.columns(), live)))
              .toList();
      return new Plan.Union(branches, pick(n.columns(), live), origin);
    }
    return plan;
  }

  private static List<Assignment> liveAssignments(
      List<Assignment> assignments, Set<Symbol> needed) {
    Set<Symbol> live = new HashSet<>(needed);
    List<Assignment> kept = new ArrayList<>();
    for (Assignment assignment : Lists.reverse(assignments)) {
      if (live.contains(assignment.target())) {
        kept.add(assignment);
        live.addAll(Exprs.symbols(assignment.value()));
      }
    }
    return List.copyOf(Lists.reverse(kept));
  }

  private static List<Aggregation> liveCalls(List<Aggregation> calls, Set<Symbol> needed) {
    return calls.stream().filter(call -> needed.contains(call.result())).toList();
  }

  private static List<Symbol> pick(List<Symbol> columns, int[] positions) {
    return Arrays.stream(positions).mapToObj(columns::get).toList();
  }
}
