package dev.millrace.planner.cut;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Plans;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Aggregates and top-Ns in a reducer, and the grouping and ordering that they need first. */
record GroupSteps(ReduceSide reducer, Symbols symbols, JobDraft job) {
  /**
   * Rows that come one group at a time, in order.
   *
   * @param scope the actions that run once for each of those groups
   * @param whole whether those are the reducer's own groups
   */
  record Arranged(Grouped rows, List<Action> scope, boolean whole) {
    void reset(Holder holder) {
      scope.add(0, new Action.Reset(holder));
    }

    /** Returns how to get rows of the layout: as they are, if they have been filled on the way. */
    Step.Fill filling(Step.Fill fill) {
      return rows.row().isPresent() ? new Step.Fill(fill.row(), Map.of()) : fill;
    }
  }

  Grouped aggregate(Plan.Aggregate aggregate, Demand demand) {
    Origin origin = aggregate.origin();
    boolean global = aggregate.keys().isEmpty();
    Folding folding = new Folding(symbols, global);
    aggregate.calls().forEach(folding::add);
    RowLayout totals =
        job.rowOf(aggregate, RowLayout.Role.TOTALS, aggregate.keys(), folding.folds());
    Step.Fill fill = new Step.Fill(totals, folding.states());

    Arranged input = arrange(aggregate, fill, List.of(), demand);
    Holder.Accumulator accumulator = new Holder.Accumulator(totals);
    input.reset(accumulator);
    input
        .rows()
        .flows()
        .end(
            totals,
            input.filling(fill).computed(),
            filled -> new Step.Keep(filled, accumulator, origin));
    job.reducesEmptyInput |= global;
    Flows results =
        Flows.loop(input.scope(), new Source.Totals(totals, global), origin)
            .compute(folding.results(), origin);
    return Grouped.computed(results, input.whole() ? demand.order() : List.of());
  }

  Grouped topN(Plan.TopN top, Set<Symbol> needed, Demand demand) {
    RowLayout row =
        job.rowOf(
            top, RowLayout.Role.SHUFFLED, Columns.neededFrom(top.input(), top, needed), List.of());
    Arranged input = arrange(top, new Step.Fill(row, Map.of()), top.by(), demand);
    Holder.Ranking ranking = new Holder.Ranking(symbols.create("kept", Type.LONG));
    input.reset(ranking);
    Aggregation position =
        new Aggregation(
            ranking.id(),
            top.withTies() ? Aggregation.Kind.RANK : Aggregation.Kind.ROW_NUMBER,
            List.of(),
            false,
            Expr.Literal.TRUE,
            top.origin());
    Flows kept =
        input
            .rows()
            .flows()
            .add(
                new Step.Rank(
                    ranking,
                    top.withTies() ? Columns.inOrder(top.by()) : List.of(),
                    List.of(position),
                    top.origin()))
            .add(new Step.StopAfter(ranking.id(), top.count(), top.origin()));
    return Grouped.computed(kept, input.whole() ? top.by() : List.of());
  }

  /**
   * Brings the step's input into its groups and this order: by the shuffle if that can be, and else
   * by a sort within the reducer. Rows that pass through either are filled as {@code fill} says.
   */
  Arranged arrange(Plan step, Step.Fill fill, List<SortKey> order, Demand above) {
    List<Symbol> finer =
        Plans.groupKey(step).orElseThrow().stream()
            .filter(column -> !above.key().contains(column))
            .toList();
    boolean whole = finer.isEmpty();
    Optional<Plan.TopN> cut =
        whole && step instanceof Plan.TopN top ? Optional.of(top) : Optional.empty();
    Demand demand =
        new Demand(
            above.key(),
            whole ? order : List.of(),
            cut,
            above.skipNullKeys(),
            step instanceof Plan.Window);
    Plan input = Plans.mainInput(step);
    Grouped rows =
        reducer.shares(input, demand)
            ? reducer.compute(input, fill.reads(), demand)
            : send(step, fill, finer, demand);
    if (whole && KeySharing.startsWith(rows.order(), order)) {
      return new Arranged(rows, job.actions, true);
    }
    Holder.Sorter sorter = new Holder.Sorter(new KeyLayout.Side(fill.row(), finer, order));
    rows.flows()
        .end(
            fill.row(),
            rows.row().isPresent() ? Map.of() : fill.computed(),
            filled -> new Step.Keep(filled, sorter, step.origin()));
    List<Action> scope = new ArrayList<>();
    job.actions.add(new Action.Groups(sorter, Collections.unmodifiableList(scope)));
    Flows sorted = Flows.loop(scope, new Source.Side(fill.row()), step.origin());
    return new Arranged(
        new Grouped(sorted, order, Optional.of(fill.row()), Optional.empty(), Optional.empty()),
        scope,
        whole);
  }

  private Grouped send(Plan step, Step.Fill fill, List<Symbol> finer, Demand demand) {
    boolean combine =
        step instanceof Plan.Aggregate
            && fill.row().folds().stream().allMatch(fold -> fold.kind().combines());
    if (!combine) {
      return reducer.shuffle(Plans.mainInput(step), fill, demand, false, step.origin());
    }
    job.decisions.add(
        new Decision(
            step.origin(),
            "Mappers fold the rows of each group first, for as long as keys repeat."));
    // Mappers fold by the whole key, so it must hold all of the aggregate's.
    List<SortKey> rest = finer.stream().map(column -> new SortKey(column, false, false)).toList();
    return reducer.shuffle(
        Plans.mainInput(step),
        fill,
        new Demand(demand.key(), rest, demand.cut(), demand.skipNullKeys(), false),
        true,
        step.origin());
  }
}
