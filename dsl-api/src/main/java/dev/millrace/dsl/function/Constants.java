package dev.millrace.dsl.function;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.types.Literals;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import java.util.Optional;

/** Checks the arguments that must be the same for every row. */
public final class Constants {
  private Constants() {}

  /** Returns an integer literal of at least {@code least}, or an integer parameter. */
  public static Expr count(Operand operand, String role, int least) {
    Optional<Long> literal = operand.constant(Long.class);
    if (literal.isPresent() && literal.get() < least) {
      throw Problem.at(operand.span(), role + " must be at least " + least);
    } else if (literal.isEmpty() && Literals.exactNumber(operand.expr()).isPresent()) {
      throw Problem.at(operand.span(), role + " must be a whole number that fits a long");
    } else if (literal.isEmpty()
        && !(operand.expr() instanceof Expr.Param && operand.type().isInteger())) {
      throw Problem.at(operand.span(), role + " must be an integer literal or parameter");
    }
    return operand.expr();
  }

  static void checkFraction(Operand converted, Operand written) {
    Optional<Double> literal = converted.constant(Double.class);
    if (literal.isPresent() && (literal.get() < 0 || literal.get() > 1)) {
      throw Problem.at(
          written.span(), "the fraction must be from 0 to 1", "the 95th percentile is 0.95");
    } else if (literal.isEmpty() && !(written.expr() instanceof Expr.Param)) {
      throw Problem.at(written.span(), "the fraction must be a literal or a parameter");
    }
  }

  static void checkReadsNoColumn(Operand operand, String role) {
    if (!Exprs.symbols(operand.expr()).isEmpty()) {
      throw Problem.at(operand.span(), role + " must be the same for every row");
    }
  }
}
