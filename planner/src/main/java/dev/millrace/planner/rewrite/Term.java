package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One term of a filter's condition, on its way down the plan.
 *
 * @param written all the terms of that filter
 */
record Term(Expr condition, List<Expr> written, Origin origin) {
  static List<Term> of(Expr condition, Origin origin) {
    List<Expr> terms = Exprs.conjuncts(condition);
    return terms.stream().map(term -> new Term(term, terms, origin)).toList();
  }

  static List<Term> where(List<Term> terms, Predicate<Expr> test) {
    return terms.stream().filter(term -> test.test(term.condition())).toList();
  }

  static List<Term> concat(List<Term> first, List<Term> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Returns the plan under the terms, with one filter for each stage that they came from. */
  static Plan filter(Plan plan, List<Term> terms) {
    Set<Expr> seen = new HashSet<>();
    List<Term> unique = where(terms, seen::add);
    Plan filtered = plan;
    for (int start = 0, end = 0; start < unique.size(); start = end) {
      Term first = unique.get(start);
      while (end < unique.size()
          && unique.get(end).origin().place().equals(first.origin().place())) {
        end++;
      }
      List<Expr> conditions = unique.subList(start, end).stream().map(Term::condition).toList();
      filtered = new Plan.Filter(filtered, Exprs.and(conditions), first.originOf(conditions));
    }
    return filtered;
  }

  /** Quoting the whole stage beside a part of it would mislead a reader. */
  private Origin originOf(List<Expr> conditions) {
    if (conditions.equals(written)) {
      return origin;
    }
    String columns =
        Exprs.symbols(Exprs.and(conditions)).stream()
            .map(Symbol::name)
            .collect(Collectors.joining(", "));
    return new Origin(
        origin.file(),
        origin.line(),
        origin.column(),
        "what its condition requires" + (columns.isEmpty() ? "" : " of " + columns));
  }

  Term map(UnaryOperator<Expr> change) {
    return new Term(change.apply(condition), written, origin);
  }
}
