package dev.millrace.codegen.expression;

import dev.millrace.plan.Symbol;

/** Says where the columns are. One expression may need at most 250 different local variables. */
@FunctionalInterface
public interface Variables {
  /** Returns how to read this column. */
  Access of(Symbol symbol);
}
