package dev.millrace.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Walks and rebuilds expressions. */
public final class Exprs {
  private Exprs() {}

  /** Returns the direct operands, in the order of evaluation. */
  public static List<Expr> operands(Expr expr) {
    List<Expr> operands = new ArrayList<>();
    mapOperands(
        expr,
        operand -> {
          operands.add(operand);
          return operand;
        });
    return operands;
  }

  /** Returns the expression with each direct operand replaced. */
  public static Expr mapOperands(Expr expr, UnaryOperator<Expr> change) {
    if (expr instanceof Expr.And and) {
      return new Expr.And(map(and.terms(), change));
    } else if (expr instanceof Expr.Or or) {
      return new Expr.Or(map(or.terms(), change));
    } else if (expr instanceof Expr.Not not) {
      return new Expr.Not(change.apply(not.operand()));
    } else if (expr instanceof Expr.IsNull test) {
      return new Expr.IsNull(change.apply(test.operand()));
    } else if (expr instanceof Expr.Compare c) {
      return new Expr.Compare(c.operator(), change.apply(c.left()), change.apply(c.right()));
    } else if (expr instanceof Expr.In in) {
      return new Expr.In(change.apply(in.operand()), in.options());
    } else if (expr instanceof Expr.Arithmetic a) {
      return new Expr.Arithmetic(
          a.operator(), change.apply(a.left()), change.apply(a.right()), a.type(), a.origin());
    } else if (expr instanceof Expr.Cast cast) {
      return new Expr.Cast(
          change.apply(cast.operand()), cast.type(), cast.lenient(), cast.origin());
    } else if (expr instanceof Expr.Case choice) {
      List<Expr.When> branches =
          choice.branches().stream()
              .map(
                  when -> new Expr.When(change.apply(when.condition()), change.apply(when.value())))
              .toList();
      return new Expr.Case(branches, change.apply(choice.otherwise()), choice.type());
    } else if (expr instanceof Expr.Coalesce coalesce) {
      return new Expr.Coalesce(map(coalesce.operands(), change), coalesce.type());
    } else if (expr instanceof Expr.Call c) {
      return new Expr.Call(
          c.function(), map(c.arguments(), change), c.type(), c.fallible(), c.origin());
    } else if (expr instanceof Expr.JavaCall call) {
      return new Expr.JavaCall(call.function(), map(call.arguments(), change), call.origin());
    }
    return expr;
  }

  private static List<Expr> map(List<Expr> exprs, UnaryOperator<Expr> change) {
    return exprs.stream().map(change).toList();
  }

  /** Returns the columns that the expression reads, in order of first use. */
  public static Set<Symbol> symbols(Expr expr) {
    Set<Symbol> found = new LinkedHashSet<>();
    substitute(
        expr,
        symbol -> {
          found.add(symbol);
          return symbol.ref();
        });
    return found;
  }

  /** Returns the expression with each column replaced. */
  public static Expr substitute(Expr expr, Function<Symbol, Expr> replacement) {
    return expr instanceof Expr.Ref ref
        ? replacement.apply(ref.symbol())
        : mapOperands(expr, operand -> substitute(operand, replacement));
  }

  /** Whether the expression or any part of it passes the test. */
  public static boolean contains(Expr expr, Predicate<Expr> test) {
    return test.test(expr) || operands(expr).stream().anyMatch(part -> contains(part, test));
  }

  /** Returns the terms that must all be true; none for a literal {@code true}. */
  public static List<Expr> conjuncts(Expr condition) {
    if (condition instanceof Expr.And and) {
      return and.terms().stream().flatMap(term -> conjuncts(term).stream()).toList();
    }
    return condition.equals(Expr.Literal.TRUE) ? List.of() : List.of(condition);
  }

  /** Returns the condition that all the terms hold. */
  public static Expr and(List<Expr> terms) {
    return switch (terms.size()) {
      case 0 -> Expr.Literal.TRUE;
      case 1 -> terms.get(0);
      default -> new Expr.And(List.copyOf(terms));
    };
  }

  /** Whether some row could make the expression stop the run. */
  public static boolean canFail(Expr expr) {
    return contains(expr, Exprs::failsItself);
  }

  /** Whether this node could fail, given the values of its operands. */
  public static boolean failsItself(Expr expr) {
    if (expr instanceof Expr.Arithmetic arithmetic) {
      return canOverflow(arithmetic);
    } else if (expr instanceof Expr.Cast cast) {
      return !cast.lenient() && !alwaysFits(cast.operand().type(), cast.type());
    }
    return expr instanceof Expr.JavaCall || (expr instanceof Expr.Call call && call.fallible());
  }

  private static boolean canOverflow(Expr.Arithmetic arithmetic) {
    if (arithmetic.operator() == Expr.Operation.MODULO) {
      return false;
    }
    return switch (arithmetic.type().kind()) {
      case DECIMAL -> arithmetic.type().precision() == Type.MAX_PRECISION;
      case DOUBLE -> false;
      default ->
          !(arithmetic.left().type().equals(Type.INT)
              && arithmetic.right().type().equals(Type.INT));
    };
  }

  /** Whether every value of one type converts to the other. */
  public static boolean alwaysFits(Type from, Type to) {
    return from.equals(to)
        || switch (to.kind()) {
          case STRING -> true;
          case DOUBLE -> from.isNumber();
          case LONG -> from.isInteger();
          case DATE, TIMESTAMP -> from.equals(Type.DATE) || from.equals(Type.TIMESTAMP);
          case DECIMAL ->
              from.isNumber()
                  && !from.equals(Type.DOUBLE)
                  && to.scale() >= from.scale()
                  && wholeDigits(to) >= wholeDigits(from);
          default -> false;
        };
  }

  private static int wholeDigits(Type number) {
    return switch (number.kind()) {
      case INT -> 10;
      case LONG -> 19;
      default -> number.precision() - number.scale();
    };
  }
}
