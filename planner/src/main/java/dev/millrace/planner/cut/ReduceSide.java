package dev.millrace.planner.cut;

import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Titles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Builds a job's reducer from the top down, ending in a side of the shuffle wherever it must. */
final class ReduceSide {
  /** A key with a smaller share than this does not unbalance even hundreds of reducers. */
  private static final double HARMLESS_SHARE = 0.002;

  private final JobCutter cutter;
  private final JobDraft job;
  private final MapSide mappers;
  private final List<Plan> keyedSteps = new ArrayList<>();
  private boolean sendsUnevenRows;
  private boolean cutsRows;

  ReduceSide(JobCutter cutter, JobDraft job, MapSide mappers) {
    this.cutter = cutter;
    this.job = job;
    this.mappers = mappers;
  }

  /** Returns the target's rows in their total order. */
  Flows sorted(Target target) {
    job.routing = new Routing.Range();
    job.title =
        target.dataset().name().equals(target.title())
            ? target.title()
            : "sorted " + Titles.subject(target.plan());
    job.decisions.add(
        new Decision(
            target.origin(),
            "Each reducer writes one range of the order. The ranges come from a sample."));
    Demand demand =
        new Demand(List.of(), target.order(), Optional.empty(), Optional.empty(), false);
    return shuffle(target.plan(), target.columns(), demand, false, target.origin()).flows();
  }

  /** Returns the target's rows from the reducer that computes them. */
  Flows grouped(Target target) {
    List<Symbol> key = cutter.sharing().jobKey(target.plan());
    Grouped rows = compute(target.plan(), target.columns(), Demand.of(key));
    job.routing = rows.routing().orElse(key.isEmpty() ? new Routing.Single() : new Routing.Hash());
    if (keyedSteps.size() > 1) {
      job.needsEvenKeys = job.routing instanceof Routing.Hash && sendsUnevenRows && !cutsRows;
      job.decisions.add(
          new Decision(
              keyedSteps.get(0).origin(),
              "Shares one shuffle with the steps before it, since they agree on the key."
                  + (job.needsEvenKeys
                      ? " If a sample shows a hot key, they run apart so that it can be spread."
                      : "")));
    }
    return rows.flows();
  }

  boolean shares(Plan plan, Demand demand) {
    return cutter.sharing().shares(plan, demand.key(), demand.evenIfFiner());
  }

  Grouped compute(Plan plan, Set<Symbol> needed, Demand demand) {
    if (cutter.sharing().isRowByRow(plan)) {
      Plan input = Plans.mainInput(plan);
      Demand below = (plan instanceof Plan.Derive ? demand : demand.uncut()).within(input);
      return compute(input, Columns.neededFrom(input, plan, needed), below)
          .then(new RowSteps(cutter, job).of(plan, needed));
    }
    keyedSteps.add(plan);
    if (plan instanceof Plan.Join join) {
      return new ReducerJoin(this, cutter, job).join(join, needed, demand);
    }
    GroupSteps steps = new GroupSteps(this, cutter.symbols(), job);
    if (plan instanceof Plan.Aggregate aggregate) {
      return steps.aggregate(aggregate, demand);
    }
    return plan instanceof Plan.TopN top
        ? steps.topN(top, needed, demand)
        : new WindowSteps(steps, cutter.symbols(), job).window((Plan.Window) plan, needed, demand);
  }

  /** Whether the reducer has nothing but joins so far. */
  boolean onlyJoins() {
    return keyedSteps.stream().allMatch(Plan.Join.class::isInstance);
  }

  /** Sends the needed columns of the plan's rows to the reducer. */
  Grouped shuffle(Plan plan, Set<Symbol> needed, Demand demand, boolean combine, Origin user) {
    Set<Symbol> columns = new LinkedHashSet<>(demand.key());
    columns.addAll(Columns.inOrder(demand.order()));
    columns.addAll(needed);
    RowLayout row = job.rowOf(plan, RowLayout.Role.SHUFFLED, columns, List.of());
    return shuffle(plan, new Step.Fill(row, Map.of()), demand, combine, user);
  }

  /** Adds a side to the shuffle, and starts the loop that receives it. */
  Grouped shuffle(Plan plan, Step.Fill fill, Demand demand, boolean combine, Origin user) {
    RowLayout row = fill.row();

    Function<Step.Fill, Step.Sink> sink = filled -> sink(filled, demand, combine, user);
    if (combine || demand.cut().isPresent()) {
      mappers.thinEarly(plan, fill, sink);
    }
    boolean folded = combine && !row.folds().isEmpty() && cutter.isStored(plan);
    Flows sent = folded ? mappers.readStates(plan, row) : mappers.read(plan, fill.reads());
    demand.skipNullKeys().ifPresent(join -> sent.add(new Step.SkipNullKeys(demand.key(), join)));
    sent.end(row, folded ? Map.of() : fill.computed(), sink);
    demand
        .cut()
        .ifPresent(
            top ->
                job.decisions.add(
                    new Decision(
                        top.origin(),
                        "Each mapper sends only its own first rows"
                            + (top.per().isEmpty() ? "." : " of each group."))));
    cutsRows |= demand.cut().isPresent();
    sendsUnevenRows |= !combine && !isKnownToBeEven(plan, demand.key());
    job.sides.add(new KeyLayout.Side(row, demand.key(), demand.order()));
    cutter
        .costs()
        .estimate(plan)
        .ifPresent(
            size ->
                job.traffic.add(
                    new ReduceTask.Traffic(
                        row,
                        size.rows(),
                        size.rows()
                            * row.fields().stream()
                                .mapToDouble(field -> size.of(field.symbol()).width())
                                .sum())));
    return new Grouped(
        Flows.loop(job.actions, new Source.Side(row), user),
        demand.order(),
        Optional.of(row),
        Optional.of(row),
        Optional.empty());
  }

  private static Step.Sink sink(Step.Fill fill, Demand demand, boolean combine, Origin user) {
    KeyLayout.Side key = new KeyLayout.Side(fill.row(), demand.key(), demand.order());
    return demand
        .cut()
        .<Step.Sink>map(top -> new Step.Cut(fill, key, top.count(), top.withTies(), top.origin()))
        .orElse(combine ? new Step.Combine(fill, key, user) : new Step.Send(fill, user));
  }

  private boolean isKnownToBeEven(Plan plan, List<Symbol> key) {
    Optional<Estimate> rows =
        cutter.costs().estimate(plan).filter(unused -> Plans.isPlainScan(plan));
    return key.stream()
        .flatMap(column -> rows.map(estimate -> estimate.of(column).sample()).stream())
        .anyMatch(
            sample ->
                sample.nullShare() < HARMLESS_SHARE
                    && sample.distinct() * HARMLESS_SHARE > 1
                    && sample.frequent().values().stream()
                        .allMatch(share -> share < HARMLESS_SHARE));
  }
}
