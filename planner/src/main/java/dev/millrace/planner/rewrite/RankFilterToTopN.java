package dev.millrace.planner.rewrite;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Plans;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts a top-N below a window whose rows are then cut by their rank, so that mappers can drop rows.
 * Declines when the window also has a function that needs the rows after the cut.
 */
final class RankFilterToTopN implements Rule {
  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Filter filter) || !(filter.input() instanceof Plan.Window window)) {
      return Optional.empty();
    }
    Set<Aggregation.Kind> kinds =
        window.calls().stream().map(Aggregation::kind).collect(Collectors.toSet());
    if (!Set.of(Aggregation.Kind.ROW_NUMBER, Aggregation.Kind.RANK).containsAll(kinds)) {
      return Optional.empty();
    }
    boolean withTies = kinds.contains(Aggregation.Kind.RANK);
    return Exprs.conjuncts(filter.condition()).stream()
        .flatMap(term -> Conditions.asBound(term).stream())
        .filter(bound -> Conditions.readsOnly(bound, Columns.definedBy(window)))
        .flatMap(bound -> lastRank(bound).stream())
        .findFirst()
        .map(
            count ->
                new Plan.TopN(
                    window.input(), count, window.per(), window.by(), withTies, filter.origin()))
        .map(
            top ->
                new Plan.Filter(
                    Plans.mapInputs(window, input -> top), filter.condition(), filter.origin()));
  }

  private static Optional<Expr> lastRank(Expr.Compare bound) {
    if (!(bound.right() instanceof Expr.Literal literal)
        || !(literal.value() instanceof Long limit)
        || limit < 1) {
      return Optional.empty();
    }
    return switch (bound.operator()) {
      case EQ, LE -> Optional.of(literal);
      case LT -> Optional.of(Conditions.number(limit - 1));
      default -> Optional.empty();
    };
  }
}
