package dev.millrace.planner.rewrite;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Aggregates the left side of a reduce-side join first, by its join key and its share of the group
 * key, where that leaves far fewer rows to shuffle. Only counts, sums, minima and maxima of that
 * side's columns qualify.
 */
record AggregateBeforeJoin(Symbols symbols, CostModel costs) implements Rule {
  private static final double LEAST_REDUCTION = 8;

  /** Below this, no number of rows makes a partial sum overflow where the total would not. */
  private static final int SAFE_PRECISION = 19;

  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Aggregate aggregate)
        || !(aggregate.input() instanceof Plan.Join join)
        || join.strategy() != JoinStrategy.AUTO
        || join.kind() == JoinKind.FULL
        || join.keys().isEmpty()) {
      return Optional.empty();
    }
    Set<Symbol> left = Columns.of(join.left());
    Set<Symbol> keys = Columns.neededFrom(join.left(), join, new HashSet<>(aggregate.keys()));
    if (!aggregate.calls().stream().allMatch(call -> splits(call, left))
        || keys.stream().anyMatch(key -> key.type().equals(Type.DOUBLE))
        || !pays(join, keys)) {
      return Optional.empty();
    }
    Origin origin = aggregate.origin();
    List<Aggregation> early = new ArrayList<>();
    List<Aggregation> late = new ArrayList<>();
    List<Assignment> results = new ArrayList<>();
    for (Aggregation call : aggregate.calls()) {
      Symbol partial = symbols.create(call.result().name(), partialType(call));
      Symbol merged = symbols.create(call.result().name(), partial.type());
      boolean counts = call.kind() == Aggregation.Kind.COUNT;
      early.add(
          new Aggregation(
              partial,
              call.kind(),
              call.arguments().stream()
                  .map(
                      value ->
                          call.kind() == Aggregation.Kind.SUM && value.type().isInteger()
                              ? new Expr.Cast(value, Type.decimal(SAFE_PRECISION, 0), false, origin)
                              : value)
                  .toList(),
              false,
              call.condition(),
              call.origin()));
      late.add(
          new Aggregation(
              merged,
              counts ? Aggregation.Kind.SUM : call.kind(),
              List.of(partial.ref()),
              false,
              Expr.Literal.TRUE,
              call.origin()));
      results.add(new Assignment(call.result(), result(call, merged)));
    }
    Plan joined =
        Joins.over(
            join,
            new Plan.Aggregate(join.left(), List.copyOf(keys), early, false, origin),
            join.right());
    return Optional.of(
        new Plan.Derive(
            new Plan.Aggregate(joined, aggregate.keys(), late, false, origin), results, origin));
  }

  private static boolean splits(Aggregation call, Set<Symbol> side) {
    boolean merges =
        switch (call.kind()) {
          case COUNT, MIN, MAX -> true;
          case SUM -> call.arguments().get(0).type().precision() <= SAFE_PRECISION;
          default -> false;
        };
    return merges
        && Stream.concat(call.arguments().stream(), Stream.of(call.condition()))
            .allMatch(expr -> Conditions.isMovable(expr) && Conditions.readsOnly(expr, side));
  }

  private boolean pays(Plan.Join join, Set<Symbol> keys) {
    Optional<Estimate> left = costs.estimate(join.left());
    Optional<Estimate> right = costs.estimate(join.right());
    return left.isPresent()
        && right.isPresent()
        && !costs.prefersBroadcast(left.get(), right.get())
        && left.get().groups(keys) * LEAST_REDUCTION <= left.get().rows();
  }

  private static Type partialType(Aggregation call) {
    boolean sumsIntegers = call.kind() == Aggregation.Kind.SUM && call.result().type().isInteger();
    return sumsIntegers ? Type.decimal(Type.MAX_PRECISION, 0) : call.result().type();
  }

  private static Expr result(Aggregation call, Symbol merged) {
    if (call.kind() == Aggregation.Kind.COUNT) {
      return new Expr.Coalesce(List.of(merged.ref(), Conditions.number(0)), Type.LONG);
    }
    return merged.type().equals(call.result().type())
        ? merged.ref()
        : new Expr.Cast(merged.ref(), call.result().type(), false, call.origin());
  }
}
