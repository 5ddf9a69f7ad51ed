package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Symbol;
import java.util.Optional;

/**
 * What surrounds the expression that is being written.
 *
 * @param root the expression that the hint names
 * @param guard the enclosing expression whose handler adds its place to a failure
 * @param isCached whether an enclosing expression is computed only once
 */
record Context(
    Variables variables, Expr root, String hint, Optional<Origin> guard, boolean isCached) {

  /** Words for the name of a helper method that computes this expression. */
  @SuppressWarnings("ReferenceEquality") // Equal parts of one expression are told apart.
  String nameOf(Expr expr) {
    return expr == root ? hint : Wording.of(expr, hint);
  }

  /** Whether a failure here already gets the place of an expression that was written around it. */
  boolean covers(Origin origin) {
    return guard
        .filter(outer -> outer.file().equals(origin.file()) && outer.line() == origin.line())
        .filter(outer -> outer.text().contains(origin.text()))
        .isPresent();
  }

  Context guardedBy(Optional<Origin> origin) {
    return new Context(variables, root, hint, origin, isCached);
  }

  Context cached() {
    return new Context(variables, root, hint, guard, true);
  }

  Context naming(Expr expr, String name) {
    return new Context(variables, expr, name, guard, isCached);
  }

  /** Returns this context with one more column, held in a local variable. */
  Context binding(Symbol symbol, Local local) {
    Access access = new Access(CodeBlock.of("$N", local.name()), Optional.of(local));
    Variables wider = wanted -> wanted.equals(symbol) ? access : variables.of(wanted);
    return new Context(wider, root, hint, guard, isCached);
  }
}
