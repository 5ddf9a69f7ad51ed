package dev.millrace.planner.cost;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.tree.Conditions;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Estimates the share of rows that pass a condition. */
final class Selectivity {
  private static final double UNKNOWN_TEST = 0.1;
  private static final double UNKNOWN_ORDER = 1.0 / 3;
  private static final double BETWEEN_COLUMNS = 0.5;
  private static final double LEAST = 1e-4;

  private final Estimate input;

  private Selectivity(Estimate input) {
    this.input = input;
  }

  static double of(Expr condition, Estimate input) {
    return Math.min(1, Math.max(0, new Selectivity(input).share(condition)));
  }

  private double share(Expr condition) {
    if (condition instanceof Expr.And) {
      return conjunction(Exprs.conjuncts(condition));
    } else if (condition instanceof Expr.Or or) {
      return 1
          - or.terms().stream().mapToDouble(term -> 1 - share(term)).reduce(1, (a, b) -> a * b);
    } else if (condition instanceof Expr.Not not) {
      return 1 - share(not.operand());
    } else if (condition instanceof Expr.IsNull test) {
      return sample(test.operand()).map(ColumnStatistics::nullShare).orElse(UNKNOWN_TEST);
    } else if (condition instanceof Expr.In in) {
      return Math.min(
          1, in.options().stream().mapToDouble(option -> equal(in.operand(), option)).sum());
    } else if (condition instanceof Expr.Compare compare) {
      return comparison(Conditions.asBound(compare).orElse(compare));
    } else if (condition instanceof Expr.Call call && call.function().name().equals("has_value")) {
      return 1 - share(new Expr.IsNull(call.arguments().get(0)));
    }
    return condition.equals(Expr.Literal.TRUE) ? 1 : UNKNOWN_TEST;
  }

  /** Two bounds on one column cut off two ends of its range, and are not independent. */
  private double conjunction(List<Expr> terms) {
    Map<Expr, Double> ranges = new LinkedHashMap<>();
    double product = 1;
    for (Expr term : terms) {
      Optional<Expr.Compare> bound =
          Conditions.asBound(term).filter(b -> isOrder(b) && below(b).isPresent());
      if (bound.isPresent()) {
        ranges.merge(bound.get().left(), share(term), (a, b) -> Math.max(LEAST, a + b - 1));
      } else {
        product *= share(term);
      }
    }
    return ranges.values().stream().reduce(product, (a, b) -> a * b);
  }

  private static boolean isOrder(Expr.Compare compare) {
    return compare.operator() != Expr.Comparison.EQ && compare.operator() != Expr.Comparison.NE;
  }

  private double comparison(Expr.Compare compare) {
    double unknown = Exprs.symbols(compare.right()).isEmpty() ? UNKNOWN_ORDER : BETWEEN_COLUMNS;
    return switch (compare.operator()) {
      case EQ -> equal(compare.left(), compare.right());
      case NE -> 1 - equal(compare.left(), compare.right());
      case LT, LE -> below(compare).orElse(unknown);
      case GT, GE -> below(compare).map(share -> 1 - share).orElse(unknown);
    };
  }

  private double equal(Expr column, Expr value) {
    if (!(column instanceof Expr.Ref ref)) {
      return UNKNOWN_TEST;
    }
    String text = value instanceof Expr.Literal literal ? String.valueOf(literal.value()) : null;
    return sample(column)
        .map(sample -> text == null ? null : sample.frequent().get(text))
        .orElse(1 / Math.max(1, input.of(ref.symbol()).domain()));
  }

  /** The share of the column's values that lie below the constant. */
  private Optional<Double> below(Expr.Compare bound) {
    List<Double> quantiles =
        sample(bound.left()).map(ColumnStatistics::quantiles).orElse(List.of());
    return position(bound.right())
        .filter(unused -> quantiles.size() > 1)
        .map(
            value -> {
              int next = (int) quantiles.stream().filter(quantile -> quantile < value).count();
              if (next == 0 || next == quantiles.size()) {
                return next == 0 ? LEAST : 1 - LEAST;
              }
              double low = quantiles.get(next - 1);
              return (next - 1 + (value - low) / (quantiles.get(next) - low))
                  / (quantiles.size() - 1);
            });
  }

  private static Optional<Double> position(Expr constant) {
    Object value = constant instanceof Expr.Literal literal ? literal.value() : null;
    if (value instanceof LocalDate date) {
      return Optional.of((double) date.toEpochDay());
    } else if (value instanceof LocalDateTime time) {
      return Optional.of((double) ChronoUnit.MICROS.between(LocalDate.EPOCH.atStartOfDay(), time));
    }
    return value instanceof Number number ? Optional.of(number.doubleValue()) : Optional.empty();
  }

  private Optional<ColumnStatistics> sample(Expr column) {
    return column instanceof Expr.Ref ref
        ? Optional.ofNullable(input.of(ref.symbol()).sample())
        : Optional.empty();
  }
}
