package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One term of a filter's condition, on its way down the plan. */
record Term(Expr condition, Origin origin) {
  static List<Term> of(Expr condition, Origin origin) {
    return Exprs.conjuncts(condition).stream().map(term -> new Term(term, origin)).toList();
  }

  static List<Term> where(List<Term> terms, Predicate<Expr> test) {
    return terms.stream().filter(term -> test.test(term.condition())).toList();
  }

  static List<Term> concat(List<Term> first, List<Term> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Returns the plan under the terms, with one filter for each stage that they came from. */
  static Plan filter(Plan plan, List<Term> terms) {
    List<Term> unique = terms.stream().distinct().toList();
    Plan filtered = plan;
    for (int start = 0, end = 0; start < unique.size(); start = end) {
      Origin origin = unique.get(start).origin();
      while (end < unique.size() && unique.get(end).origin().place().equals(origin.place())) {
        end++;
      }
      filtered =
          new Plan.Filter(
              filtered,
              Exprs.and(unique.subList(start, end).stream().map(Term::condition).toList()),
              origin);
    }
    return filtered;
  }

  Term map(UnaryOperator<Expr> change) {
    return new Term(change.apply(condition), origin);
  }
}
