package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Computes sums of literals and offsets of literal dates in filters, so that they can be held
 * against statistics. Anything that would fail is left to fail at run time.
 */
final class FoldConstants implements Rule {
  private static final int LAST_YEAR = 9999;
  private static final Map<String, ChronoUnit> DATE_UNITS =
      Map.of(
          "day",
          ChronoUnit.DAYS,
          "week",
          ChronoUnit.WEEKS,
          "month",
          ChronoUnit.MONTHS,
          "year",
          ChronoUnit.YEARS);

  @Override
  public Optional<Plan> apply(Plan plan) {
    return plan instanceof Plan.Filter filter
        ? Optional.of(new Plan.Filter(filter.input(), fold(filter.condition()), filter.origin()))
        : Optional.empty();
  }

  private static Expr fold(Expr whole) {
    Expr expr = Exprs.mapOperands(whole, FoldConstants::fold);
    List<Object> values = new ArrayList<>();
    for (Expr operand : Exprs.operands(expr)) {
      if (!(operand instanceof Expr.Literal literal) || literal.value() == null) {
        return expr;
      }
      values.add(literal.value());
    }
    try {
      return valueOf(expr, values)
          .<Expr>map(value -> new Expr.Literal(expr.type(), value))
          .orElse(expr);
    } catch (ArithmeticException | DateTimeException overflow) {
      return expr;
    }
  }

  private static Optional<Object> valueOf(Expr expr, List<Object> values) {
    if (expr instanceof Expr.Arithmetic arithmetic && !expr.type().equals(Type.DOUBLE)) {
      BigDecimal left = new BigDecimal(values.get(0).toString());
      BigDecimal right = new BigDecimal(values.get(1).toString());
      return switch (arithmetic.operator()) {
        case PLUS -> number(left.add(right), expr.type());
        case MINUS -> number(left.subtract(right), expr.type());
        case TIMES -> number(left.multiply(right), expr.type());
        case DIVIDE, MODULO -> Optional.empty();
      };
    } else if (expr instanceof Expr.Call call
        && call.function().name().equals("date_add")
        && values.get(0) instanceof LocalDate date) {
      return Optional.ofNullable(DATE_UNITS.get((String) values.get(2)))
          .map(unit -> date.plus((Long) values.get(1), unit))
          .filter(moved -> moved.getYear() >= 1 && moved.getYear() <= LAST_YEAR)
          .map(Object.class::cast);
    }
    return Optional.empty();
  }

  private static Optional<Object> number(BigDecimal value, Type type) {
    if (type.isInteger()) {
      return Optional.of(value.longValueExact());
    }
    BigDecimal scaled = value.setScale(type.scale(), RoundingMode.UNNECESSARY);
    return scaled.precision() <= type.precision() ? Optional.of(scaled) : Optional.empty();
  }
}
