package dev.millrace.planner.cut;

import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Titles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the steps that need no shuffle, and so run in mappers and reducers alike. */
record RowSteps(JobCutter cutter, JobDraft job) {
  Step of(Plan plan, Set<Symbol> needed) {
    Origin origin = plan.origin();
    if (plan instanceof Plan.Filter filter) {
      return new Step.Filter(filter.condition(), origin);
    } else if (plan instanceof Plan.Derive derive) {
      return new Step.Compute(derive.assignments(), origin);
    } else if (plan instanceof Plan.Explode explode) {
      return new Step.Explode(explode.piece(), explode.pieces(), origin);
    }
    return plan instanceof Plan.KeyFilter filter
        ? testKey(filter)
        : probe((Plan.Join) plan, needed);
  }

  private Step testKey(Plan.KeyFilter filter) {
    List<Symbol> key = Joins.rightKey(filter.keys());
    SideTable.Kind kind =
        filter.demanded() ? SideTable.Kind.KEY_FILTER : SideTable.Kind.OPTIONAL_KEY_FILTER;
    RowLayout keys =
        sideTable(kind, filter.source(), key, new LinkedHashSet<>(key), filter.origin());
    job.decisions.add(
        new Decision(
            filter.origin(),
            "A Bloom filter of the keys of "
                + Titles.subject(filter.source())
                + " drops rows of "
                + Titles.subject(filter.input())
                + " that cannot match, before they are moved."));
    return new Step.TestKey(keys, Joins.leftKey(filter.keys()), filter.origin());
  }

  private Step probe(Plan.Join join, Set<Symbol> needed) {
    RowLayout table =
        sideTable(
            SideTable.Kind.BROADCAST,
            join.right(),
            Joins.rightKey(join.keys()),
            Columns.neededFrom(join.right(), join, needed),
            join.origin());
    job.broadcastsByChoice |= !JoinChooser.mustBroadcast(join);
    job.joins.add(JoinStrategy.BROADCAST);
    job.decisions.add(cutter.joins().explain(join));
    return new Step.Probe(
        join.kind(),
        table,
        Optional.of(Joins.leftKey(join.keys())),
        join.residual(),
        join.origin());
  }

  private RowLayout sideTable(
      SideTable.Kind kind, Plan plan, List<Symbol> key, Set<Symbol> columns, Origin origin) {
    RowLayout row =
        job.rowOf(
            plan,
            kind == SideTable.Kind.BROADCAST ? RowLayout.Role.BROADCAST : RowLayout.Role.KEYS,
            columns,
            List.of());
    MapSide driver = new MapSide(cutter, job, new ArrayList<>());
    Flows rows =
        cutter.sharing().readsUnion(plan)
            ? driver.readStored(plan, columns)
            : driver.read(plan, columns);
    rows.end(row, Map.of(), fill -> new Step.Send(fill, origin));
    job.sideTables.add(
        new SideTable(
            kind,
            new KeyLayout.Side(row, key, List.of()),
            Reading.toTasks(driver.readings()).get(0)));
    return row;
  }
}
