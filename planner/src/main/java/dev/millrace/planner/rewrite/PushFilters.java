package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Moves each term of each filter as close to the scans as it can go. A term that can fail stays
 * where it was written, since lower down it would see rows that were dropped before.
 */
final class PushFilters {
  private PushFilters() {}

  static Plan apply(Plan plan) {
    return push(plan, List.of());
  }

  /** Returns the plan filtered by the terms, none of which can fail. */
  static Plan push(Plan plan, List<Term> terms) {
    if (plan instanceof Plan.Filter filter) {
      List<Term> own = Term.of(filter.condition(), filter.origin());
      Plan input = push(filter.input(), Term.concat(Term.where(own, Conditions::isMovable), terms));
      return Term.filter(input, Term.where(own, term -> !Conditions.isMovable(term)));
    } else if (plan instanceof Plan.Join join) {
      return PushFiltersIntoJoin.push(join, terms);
    } else if (plan instanceof Plan.Union union) {
      return pushIntoBranches(union, terms);
    } else if (Plans.inputs(plan).isEmpty()) {
      return Term.filter(plan, terms);
    }
    List<Term> offered =
        plan instanceof Plan.Derive derive
            ? terms.stream().map(term -> inlineOverJoin(term, derive)).toList()
            : terms;
    Predicate<Expr> passes = passesThrough(plan);
    Plan pushed = Plans.mapInputs(plan, input -> push(input, Term.where(offered, passes)));
    return Term.filter(pushed, Term.where(offered, passes.negate()));
  }

  private static Predicate<Expr> passesThrough(Plan plan) {
    Optional<List<Symbol>> key = Plans.groupKey(plan);
    if (key.isPresent()) {
      // An aggregate without keys gives a row even when a filter below it has dropped them all.
      return term -> !key.get().isEmpty() && Conditions.dependsOnKey(term, key.get());
    }
    Set<Symbol> defined = new HashSet<>(Columns.definedBy(plan));
    return term -> Collections.disjoint(defined, Exprs.symbols(term));
  }

  /** Computing a column twice is cheaper than joining rows only to drop them. */
  private static Term inlineOverJoin(Term term, Plan.Derive derive) {
    if (!(derive.input() instanceof Plan.Join)) {
      return term;
    }
    Map<Symbol, Expr> values = new HashMap<>();
    derive.assignments().forEach(assignment -> values.put(assignment.target(), assignment.value()));
    Term inlined =
        term.map(
            condition ->
                Exprs.substitute(condition, column -> values.getOrDefault(column, column.ref())));
    Plan.Join join = (Plan.Join) derive.input();
    boolean oneSided =
        Conditions.readsOnly(inlined.condition(), Columns.of(join.left()))
            || Conditions.readsOnly(inlined.condition(), Columns.of(join.right()));
    return oneSided && Conditions.isMovable(inlined.condition()) ? inlined : term;
  }

  private static Plan pushIntoBranches(Plan.Union union, List<Term> terms) {
    List<Plan.Branch> branches = new ArrayList<>();
    for (Plan.Branch branch : union.branches()) {
      Renaming inBranch = Renaming.between(union.columns(), branch.columns());
      branches.add(
          new Plan.Branch(
              push(branch.input(), terms.stream().map(term -> term.map(inBranch::of)).toList()),
              branch.columns()));
    }
    return new Plan.Union(branches, union.columns(), union.origin());
  }
}
