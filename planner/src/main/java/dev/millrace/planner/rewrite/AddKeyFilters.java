package dev.millrace.planner.rewrite;

import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Lets a join's keys filter the other side's scan, where the rows that this keeps out of a shuffle
 * or a broadcast table are worth more than reading the keys once more.
 */
record AddKeyFilters(Symbols symbols, CostModel costs) implements Rule {
  /** Estimates are rough, so a filter must promise this many times its cost. */
  private static final double MARGIN = 1.1;

  private record Offer(Plan filtered, double gain) {}

  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Join join)
        || join.strategy() != JoinStrategy.AUTO
        || join.kind() == JoinKind.FULL
        || costs.estimate(join).isEmpty()) {
      return Optional.empty();
    }
    Estimate left = costs.estimate(join.left()).orElseThrow();
    Estimate right = costs.estimate(join.right()).orElseThrow();
    boolean broadcast = costs.prefersBroadcast(left, right);
    Optional<Plan> newRight =
        filter(Joins.swap(join), broadcast ? CostModel.build(right) : CostModel.shuffle(right));
    Optional<Plan> newLeft =
        Joins.dropsUnmatchedLeft(join.kind())
            ? filter(join, broadcast ? 0 : CostModel.shuffle(left))
            : Optional.empty();
    return newLeft.isEmpty() && newRight.isEmpty()
        ? Optional.empty()
        : Optional.of(Joins.over(join, newLeft.orElse(join.left()), newRight.orElse(join.right())));
  }

  /** Returns the left side under its best filter, given what its rows cost at the join. */
  private Optional<Plan> filter(Plan.Join join, double atJoin) {
    List<Offer> offers = new ArrayList<>();
    for (JoinKey key : join.keys()) {
      for (Symbol column : Joins.equalColumns(join.right(), key.right())) {
        scanOf(join.right(), column)
            .ifPresent(
                source -> offers.add(offer(join, new JoinKey(key.left(), column), source, atJoin)));
      }
    }
    return offers.stream()
        .filter(offer -> offer.gain() > 0)
        .max(Comparator.comparingDouble(Offer::gain))
        .map(Offer::filtered);
  }

  private Offer offer(Plan.Join join, JoinKey key, Plan source, double atJoin) {
    Estimate keys = costs.estimate(source).orElseThrow();
    Estimate target = costs.estimate(join.left()).orElseThrow();
    double kept = keys.of(key.right()).distinct() / target.of(key.left()).distinct();
    List<Plan> path = pathToScan(join.left(), key.left());
    double onTheWay =
        path.stream()
            .filter(node -> Plans.groupKey(node).isPresent())
            .mapToDouble(
                node -> CostModel.shuffle(costs.estimate(Plans.mainInput(node)).orElseThrow()))
            .sum();
    Plan lowest = path.get(path.size() - 1);
    double price =
        costs.estimator().bytesScanned(source) * CostModel.SCANNED_BYTE
            + (keys.rows() + costs.estimate(lowest).orElseThrow().rows()) * CostModel.KEY_TEST;

    Renaming twins = Renaming.fresh(symbols);
    Plan filter =
        new Plan.KeyFilter(
            lowest,
            twins.of(source),
            List.of(new JoinKey(key.left(), twins.of(key.right()))),
            false,
            join.origin());
    return new Offer(replace(path, filter), (1 - kept) * (atJoin + onTheWay) - MARGIN * price);
  }

  /** The filtered scan that has at least the values which the plan has in this column. */
  private static Optional<Plan> scanOf(Plan plan, Symbol column) {
    if (Plans.isPlainScan(plan)) {
      return Optional.of(plan).filter(scan -> Columns.of(scan).contains(column));
    }
    return Plans.inputs(plan).stream().flatMap(input -> scanOf(input, column).stream()).findFirst();
  }

  /** The nodes down to the lowest one at which rows can be dropped by this column. */
  private static List<Plan> pathToScan(Plan plan, Symbol column) {
    List<Plan> path = new ArrayList<>(List.of(plan));
    boolean passes =
        !Plans.isPlainScan(plan)
            && Plans.groupKey(plan).map(key -> key.contains(column)).orElse(true)
            && !(plan instanceof Plan.Join join && join.kind() == JoinKind.FULL);
    if (passes) {
      List<Plan> inputs = Plans.inputs(plan);
      boolean eitherSide = plan instanceof Plan.Join join && join.kind() == JoinKind.INNER;
      inputs.stream()
          .limit(eitherSide ? 2 : 1)
          .filter(input -> Columns.of(input).contains(column))
          .findFirst()
          .ifPresent(input -> path.addAll(pathToScan(input, column)));
    }
    return path;
  }

  @SuppressWarnings("ReferenceEquality") // The path holds the very nodes of the tree.
  private static Plan replace(List<Plan> path, Plan lowest) {
    return path.size() == 1
        ? lowest
        : Plans.mapInputs(
            path.get(0),
            input -> input == path.get(1) ? replace(path.subList(1, path.size()), lowest) : input);
  }
}
