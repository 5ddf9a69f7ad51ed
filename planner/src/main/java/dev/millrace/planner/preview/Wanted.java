package dev.millrace.planner.preview;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The conditions that rows will meet further on, by which a preview chooses those worth keeping.
 */
record Wanted(List<Expr> terms) {
  static final Wanted ANY = new Wanted(List.of());

  /** Adds the terms of a condition that cannot fail on a row that would not have reached it. */
  Wanted and(Expr condition) {
    return new Wanted(
        Stream.concat(
                terms.stream(), Exprs.conjuncts(condition).stream().filter(Conditions::isMovable))
            .toList());
  }

  /** Returns the terms that these columns decide. */
  Wanted of(Collection<Symbol> columns) {
    return new Wanted(
        terms.stream()
            .filter(term -> !Exprs.symbols(term).isEmpty() && Conditions.readsOnly(term, columns))
            .toList());
  }

  /** Returns the terms that a use decides, spelt with the columns of its let. */
  Wanted inside(Plan.Use use) {
    List<Symbol> outer = Columns.definedBy(use);
    return new Wanted(
        of(outer).terms.stream()
            .map(
                term ->
                    Exprs.substitute(
                        term, column -> use.columns().get(outer.indexOf(column)).value()))
            .toList());
  }

  boolean isAny() {
    return terms.isEmpty();
  }

  Expr condition() {
    return Exprs.and(terms);
  }
}
