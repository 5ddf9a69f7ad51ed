package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Gives each side of a join the terms that it can apply, from above and from the join itself. */
final class PushFiltersIntoJoin {
  private PushFiltersIntoJoin() {}

  static Plan push(Plan.Join written, List<Term> above) {
    Plan.Join join = tighten(written, above);
    if (join.kind() == JoinKind.INNER && !join.residual().equals(Expr.Literal.TRUE)) {
      Plan.Join bare = Joins.on(join, join.keys(), Expr.Literal.TRUE);
      return PushFilters.push(new Plan.Filter(bare, join.residual(), join.origin()), above);
    } else if (join.kind() == JoinKind.FULL) {
      return Term.filter(Plans.mapInputs(join, PushFilters::apply), above);
    }
    Set<Symbol> left = Columns.of(join.left());
    Set<Symbol> right = Columns.of(join.right());
    boolean inner = join.kind() == JoinKind.INNER;
    List<Term> residual = Term.of(join.residual(), join.origin());
    Predicate<Expr> limitsMatches =
        term -> Conditions.isMovable(term) && Conditions.readsOnly(term, right);

    List<Term> toLeft = implied(above, left);
    List<Term> toRight = inner ? implied(above, right) : Term.where(residual, limitsMatches);
    List<Symbol> leftKey = Joins.leftKey(join.keys());
    List<Symbol> rightKey = Joins.rightKey(join.keys());
    Plan pushed =
        Joins.over(
            Joins.on(
                join,
                join.keys(),
                Exprs.and(
                    Term.where(residual, limitsMatches.negate()).stream()
                        .map(Term::condition)
                        .toList())),
            PushFilters.push(
                join.left(),
                Term.concat(toLeft, inner ? across(toRight, rightKey, leftKey) : List.of())),
            PushFilters.push(
                join.right(), Term.concat(toRight, across(toLeft, leftKey, rightKey))));
    return Term.filter(
        pushed,
        Term.where(
            above,
            term ->
                !Conditions.readsOnly(term, left)
                    && !(inner && Conditions.readsOnly(term, right))));
  }

  /** Makes a right join a left one, and stops padding rows that a filter above would drop. */
  private static Plan.Join tighten(Plan.Join join, List<Term> above) {
    if (join.kind() == JoinKind.RIGHT
        || (join.kind() == JoinKind.FULL && needsRowOf(join.right(), above))) {
      return tighten(Joins.as(JoinKind.LEFT, Joins.swap(join)), above);
    } else if (join.kind() == JoinKind.FULL && needsRowOf(join.left(), above)) {
      return Joins.as(JoinKind.LEFT, join);
    }
    return join.kind() == JoinKind.LEFT && needsRowOf(join.right(), above)
        ? Joins.as(JoinKind.INNER, join)
        : join;
  }

  private static boolean needsRowOf(Plan side, List<Term> above) {
    Set<Symbol> columns = Columns.of(side);
    return above.stream().anyMatch(term -> Conditions.rejectsNulls(term.condition(), columns));
  }

  /**
   * What the terms say about one side alone: {@code (a and x) or (b and y)} implies {@code a or b}.
   */
  private static List<Term> implied(List<Term> terms, Set<Symbol> side) {
    return Term.where(
        terms.stream().map(term -> term.map(condition -> weaken(condition, side))).toList(),
        condition -> !condition.equals(Expr.Literal.TRUE));
  }

  private static Expr weaken(Expr condition, Set<Symbol> side) {
    if (Conditions.readsOnly(condition, side)) {
      return condition;
    }
    if (condition instanceof Expr.And and) {
      return Exprs.and(
          and.terms().stream()
              .flatMap(term -> Exprs.conjuncts(weaken(term, side)).stream())
              .toList());
    } else if (condition instanceof Expr.Or or) {
      List<Expr> terms = or.terms().stream().map(term -> weaken(term, side)).distinct().toList();
      return terms.contains(Expr.Literal.TRUE) ? Expr.Literal.TRUE : Conditions.or(terms);
    }
    return Expr.Literal.TRUE;
  }

  /** A term on one side's key holds for the key of its matches too. */
  private static List<Term> across(List<Term> terms, List<Symbol> key, List<Symbol> otherKey) {
    Renaming toOther = Renaming.between(key, otherKey);
    List<Term> onKey =
        Term.where(
            terms,
            term ->
                Conditions.dependsOnKey(term, key)
                    && Exprs.symbols(term).stream()
                        .allMatch(column -> column.type().equals(toOther.of(column).type())));
    return onKey.stream().map(term -> term.map(toOther::of)).toList();
  }
}
