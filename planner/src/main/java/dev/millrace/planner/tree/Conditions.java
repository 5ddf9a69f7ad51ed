package dev.millrace.planner.tree;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What can be told about a condition without evaluating it. */
public final class Conditions {
  private Conditions() {}

  /** Whether the expression may be evaluated for rows that, as written, would not reach it. */
  public static boolean isMovable(Expr expr) {
    return !Exprs.contains(expr, part -> Exprs.failsItself(part) && !isConstantOffset(part));
  }

  /** Such as {@code date_add($day, -7, "day")}: no row has a say in whether it overflows. */
  private static boolean isConstantOffset(Expr expr) {
    boolean offset =
        expr instanceof Expr.Arithmetic
            || (expr instanceof Expr.Call call && call.function().name().equals("date_add"));
    return offset && Exprs.symbols(expr).isEmpty();
  }

  /** Whether the expression reads no other columns than these. */
  public static boolean readsOnly(Expr expr, Collection<Symbol> columns) {
    return columns.containsAll(Exprs.symbols(expr));
  }

  /** Whether the expression has one value for all rows with equal keys, which -0.0 could spoil. */
  public static boolean dependsOnKey(Expr expr, Collection<Symbol> key) {
    return Exprs.symbols(expr).stream()
        .allMatch(column -> key.contains(column) && !column.type().equals(Type.DOUBLE));
  }

  /** Whether the condition cannot be true for a row in which all these columns are null. */
  public static boolean rejectsNulls(Expr condition, Set<Symbol> columns) {
    if (condition instanceof Expr.And and) {
      return and.terms().stream().anyMatch(term -> rejectsNulls(term, columns));
    } else if (condition instanceof Expr.Or or) {
      return or.terms().stream().allMatch(term -> rejectsNulls(term, columns));
    } else if (condition instanceof Expr.Not not && not.operand() instanceof Expr.IsNull test) {
      return isNullWith(test.operand(), columns);
    }
    return isNullWith(condition, columns);
  }

  private static boolean isNullWith(Expr expr, Set<Symbol> columns) {
    if (expr instanceof Expr.Ref ref) {
      return columns.contains(ref.symbol());
    }
    boolean passesNulls =
        expr instanceof Expr.Compare
            || expr instanceof Expr.In
            || expr instanceof Expr.Not
            || expr instanceof Expr.Arithmetic
            || expr instanceof Expr.Cast;
    return passesNulls
        && Exprs.operands(expr).stream().anyMatch(operand -> isNullWith(operand, columns));
  }

  /** Returns a comparison of a column with a constant, turned so that the column is on the left. */
  public static Optional<Expr.Compare> asBound(Expr condition) {
    if (!(condition instanceof Expr.Compare compare)) {
      return Optional.empty();
    }
    Expr.Compare turned =
        compare.left() instanceof Expr.Ref
            ? compare
            : new Expr.Compare(mirror(compare.operator()), compare.right(), compare.left());
    return Optional.of(turned)
        .filter(
            bound -> bound.left() instanceof Expr.Ref && Exprs.symbols(bound.right()).isEmpty());
  }

  private static Expr.Comparison mirror(Expr.Comparison operator) {
    return switch (operator) {
      case LT -> Expr.Comparison.GT;
      case LE -> Expr.Comparison.GE;
      case GT -> Expr.Comparison.LT;
      case GE -> Expr.Comparison.LE;
      case EQ, NE -> operator;
    };
  }

  /** Returns the condition that any of the terms holds. */
  public static Expr or(List<Expr> terms) {
    return terms.size() == 1 ? terms.get(0) : new Expr.Or(terms);
  }

  /** Returns {@code value is not null}. */
  public static Expr isNotNull(Expr value) {
    return new Expr.Not(new Expr.IsNull(value));
  }

  /** Returns the value where the condition is true, and null elsewhere. */
  public static Expr onlyIf(Expr condition, Expr value) {
    return choose(condition, value, new Expr.Literal(value.type(), null));
  }

  /** Returns {@code if(condition, value, otherwise)}. */
  public static Expr choose(Expr condition, Expr value, Expr otherwise) {
    return condition.equals(Expr.Literal.TRUE)
        ? value
        : new Expr.Case(List.of(new Expr.When(condition, value)), otherwise, value.type());
  }

  /** Returns a long constant. */
  public static Expr.Literal number(long value) {
    return new Expr.Literal(Type.LONG, value);
  }
}
