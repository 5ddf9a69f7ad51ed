package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Bounds the growth of expressions that repeat an operand, such as {@code between}. Nested in one
 * another, they would otherwise double at each level.
 */
final class CopyBudget {
  private int left = Limits.SOURCE_LENGTH;

  void spend(Operand operand, int copies) {
    Deque<Expr> unvisited = new ArrayDeque<>(List.of(operand.expr()));
    while (!unvisited.isEmpty()) {
      left = Math.max(-1, left - copies);
      if (left < 0) {
        throw Problem.at(
            operand.span(),
            "this expression is too large to repeat",
            "compute it once with 'derive'");
      }
      unvisited.addAll(Exprs.operands(unvisited.pop()));
    }
  }
}
