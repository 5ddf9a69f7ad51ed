package dev.millrace.planner.cut;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Joins in a reducer: a key's right rows are buffered, and its left rows stream past them. */
record ReducerJoin(ReduceSide reducer, JobCutter cutter, JobDraft job) {
  Grouped join(Plan.Join written, Set<Symbol> needed, Demand demand) {
    job.joins.add(strategy(written));
    job.decisions.add(cutter.joins().explain(written));
    Plan.Join join =
        Joins.on(
            written,
            KeySharing.keysInOrderOf(written, demand.key()).orElseThrow(),
            written.residual());
    if (join.kind() == JoinKind.INNER
        && !demand.order().isEmpty()
        && Columns.of(join.right()).containsAll(Columns.inOrder(demand.order()))) {
      join = Joins.swap(join); // The streamed side is the one whose order the result has.
    }
    Origin origin = join.origin();

    Set<Symbol> kept = Columns.neededFrom(join.right(), join, needed);
    Grouped right = right(join, kept);
    RowLayout buffered =
        right.row().orElse(job.rowOf(join.right(), RowLayout.Role.BUFFERED, kept, List.of()));
    Holder.Buffer buffer = new Holder.Buffer(buffered);
    job.actions.add(0, new Action.Reset(buffer));
    right.flows().end(buffered, Map.of(), fill -> new Step.Keep(fill, buffer, origin));

    Set<Symbol> streamed = Columns.neededFrom(join.left(), join, needed);
    Grouped left = left(join, streamed, demand);
    Flows joined =
        left.flows()
            .add(new Step.Probe(join.kind(), buffered, Optional.empty(), join.residual(), origin));
    boolean full = join.kind() == JoinKind.FULL;
    if (full) {
      List<Assignment> nulls =
          streamed.stream()
              .map(column -> new Assignment(column, new Expr.Literal(column.type(), null)))
              .toList();
      joined.include(
          Flows.loop(job.actions, new Source.Unmatched(buffered), origin).compute(nulls, origin));
    }
    Optional<RowLayout> spine =
        left.spine().filter(unused -> !full && written.strategy() != JoinStrategy.SHUFFLE);
    return new Grouped(
        joined,
        full ? List.of() : left.order(),
        Optional.empty(),
        spine,
        salting(join, left, right));
  }

  private Grouped right(Plan.Join join, Set<Symbol> columns) {
    Demand demand = Demand.of(List.of()).ofSide(Joins.rightKey(join.keys()));
    if (join.kind() != JoinKind.FULL) {
      demand = demand.skippingNullKeys(join.origin());
    }
    // Where only a key's presence matters, mappers need send it only once.
    boolean presenceOnly =
        Joins.onlyTests(join.kind()) && join.residual().equals(Expr.Literal.TRUE);
    return side(join, join.right(), columns, demand, presenceOnly);
  }

  private Grouped left(Plan.Join join, Set<Symbol> columns, Demand above) {
    Demand demand = above.within(join.left()).ofSide(Joins.leftKey(join.keys()));
    // Without a residual all of a key's rows have the same matches, so a top-N may cut them first.
    if (!join.residual().equals(Expr.Literal.TRUE)) {
      demand = demand.uncut();
    }
    return side(
        join,
        join.left(),
        columns,
        Joins.dropsUnmatchedLeft(join.kind()) ? demand.skippingNullKeys(join.origin()) : demand,
        false);
  }

  private Grouped side(
      Plan.Join join, Plan input, Set<Symbol> columns, Demand demand, boolean combine) {
    return join.strategy() != JoinStrategy.SALTED && reducer.shares(input, demand)
        ? reducer.compute(input, columns, demand)
        : reducer.shuffle(input, columns, demand, combine, join.origin());
  }

  private Optional<Routing> salting(Plan.Join join, Grouped left, Grouped right) {
    if (join.strategy() == JoinStrategy.SHUFFLE || !reducer.onlyJoins() || left.spine().isEmpty()) {
      return Optional.empty();
    }
    List<RowLayout> streamed = List.of(left.spine().get());
    List<RowLayout> others =
        job.sides.stream().map(KeyLayout.Side::row).filter(row -> !streamed.contains(row)).toList();
    boolean keyDecides = join.residual().equals(Expr.Literal.TRUE);
    boolean full = join.kind() == JoinKind.FULL;
    List<Routing.Spread> ways = new ArrayList<>();
    if (!full || (keyDecides && right.row().isPresent())) {
      ways.add(new Routing.Spread(streamed, others, full));
    }
    if (keyDecides
        && !Joins.onlyTests(join.kind())
        && left.row().isPresent()
        && right.row().isPresent()) {
      ways.add(new Routing.Spread(others, streamed, join.kind() != JoinKind.INNER));
    }
    if (!keyDecides) {
      job.decisions.add(
          new Decision(
              join.origin(),
              "A key that is hot "
                  + (full ? "on either side" : "in " + Titles.subject(join.right()))
                  + " stays on one reducer: the key alone does not decide a match, so the rows that are kept without one cannot be copied."));
    }
    return ways.isEmpty()
        ? Optional.empty()
        : Optional.of(new Routing.Salted(ways, join.strategy() == JoinStrategy.SALTED));
  }

  private static JoinStrategy strategy(Plan.Join join) {
    if (join.strategy() != JoinStrategy.AUTO) {
      return join.strategy();
    }
    boolean filtered = Plans.nodes(join).stream().anyMatch(node -> Joins.isKeyFilterOf(join, node));
    return filtered ? JoinStrategy.BLOOM : JoinStrategy.SHUFFLE;
  }
}
