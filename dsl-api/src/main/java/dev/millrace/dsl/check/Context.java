package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.plan.Symbols;

/** What all the steps of one file share while they are checked. */
record Context(
    Diagnostics diagnostics, Symbols symbols, Declarations declarations, CopyBudget copies) {
  /** Returns a checker for expressions over single rows. */
  ExpressionChecker expressions(Scope scope) {
    return new ExpressionChecker(this, reference -> scope.resolve(reference).read());
  }

  /** Returns a collector for the columns that a stage computes. */
  Derivation derivation(Node stage) {
    return new Derivation(this, Origins.of(stage));
  }
}
