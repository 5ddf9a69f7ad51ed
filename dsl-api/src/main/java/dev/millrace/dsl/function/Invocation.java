package dev.millrace.dsl.function;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.ScalarFunction;
import dev.millrace.plan.Type;
import java.util.List;

/** A call whose arguments have been accepted. */
record Invocation(ScalarFunction function, List<Operand> operands, Node syntax) {
  Operand get(int index) {
    return operands.get(index);
  }

  int size() {
    return operands.size();
  }

  boolean isConstant(int index) {
    return get(index).expr() instanceof Expr.Literal;
  }

  /** Returns an integer argument that has to be known at compile time. */
  long literal(int index, String role) {
    return get(index)
        .constant(Long.class)
        .orElseThrow(
            () ->
                Problem.at(
                    get(index).span(),
                    "the " + role + " of '" + function.name() + "' must be written as a number",
                    "it decides the type of the result"));
  }

  Expr giving(Type result, boolean fallible) {
    return giving(operands.stream().map(Operand::expr).toList(), result, fallible);
  }

  Expr giving(List<Expr> arguments, Type result, boolean fallible) {
    return new Expr.Call(function, arguments, result, fallible, Origins.of(syntax));
  }
}
