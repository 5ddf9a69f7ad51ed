package dev.millrace.dsl.syntax;

import dev.millrace.plan.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Spells expressions as .pipe text, with no more brackets than they need. */
public final class ExpressionPrinter {
  /** How tightly an expression holds together, loosest first. */
  private enum Level {
    OR,
    AND,
    NOT,
    TEST,
    SUM,
    PRODUCT,
    SIGN,
    ATOM
  }

  private record Spelling(Level level, String text) {}

  private ExpressionPrinter() {}

  /** Returns the expression on one line. */
  public static String print(Expression expression) {
    return spell(expression).text();
  }

  /** Returns the type as written. */
  public static String print(TypeName type) {
    String sizes = type.sizes().stream().map(String::valueOf).collect(Collectors.joining(","));
    return type.name() + (sizes.isEmpty() ? "" : "(" + sizes + ")");
  }

  /** Returns the operator's symbol. */
  public static String symbol(Expr.Comparison operator) {
    return switch (operator) {
      case EQ -> "==";
      case NE -> "!=";
      case LT -> "<";
      case LE -> "<=";
      case GT -> ">";
      case GE -> ">=";
    };
  }

  /** Returns the operator's symbol. */
  public static String symbol(Expr.Operation operator) {
    return switch (operator) {
      case PLUS -> "+";
      case MINUS -> "-";
      case TIMES -> "*";
      case DIVIDE -> "/";
      case MODULO -> "%";
    };
  }

  static <T> String list(List<T> items, Function<T, String> print) {
    return items.stream().map(print).collect(Collectors.joining(", "));
  }

  private static String atLeast(Level level, Expression expression) {
    Spelling spelling = spell(expression);
    return spelling.level().compareTo(level) >= 0 ? spelling.text() : "(" + spelling.text() + ")";
  }

  private static Spelling spell(Expression expression) {
    if (expression instanceof Expression.Or or) {
      return new Spelling(Level.OR, joined(or.terms(), " or ", Level.AND));
    } else if (expression instanceof Expression.And and) {
      return new Spelling(Level.AND, joined(and.terms(), " and ", Level.NOT));
    } else if (expression instanceof Expression.Not not) {
      return test(not.operand(), "not ")
          .orElseGet(() -> new Spelling(Level.NOT, "not " + atLeast(Level.NOT, not.operand())));
    } else if (expression instanceof Expression.Compare compare) {
      String operator = " " + symbol(compare.operator()) + " ";
      return new Spelling(
          Level.TEST, operand(compare.left()) + operator + operand(compare.right()));
    } else if (expression instanceof Expression.Arithmetic arithmetic) {
      return arithmetic(arithmetic);
    } else if (expression instanceof Expression.Negate negate) {
      String operand = atLeast(Level.ATOM, negate.operand());
      boolean literal = negate.operand() instanceof Expression.Literal;
      return new Spelling(Level.SIGN, literal ? "-(" + operand + ")" : "-" + operand);
    }
    return test(expression, "").orElseGet(() -> new Spelling(Level.ATOM, atom(expression)));
  }

  private static String joined(List<Expression> terms, String word, Level level) {
    return terms.stream().map(term -> atLeast(level, term)).collect(Collectors.joining(word));
  }

  private static String operand(Expression expression) {
    return atLeast(Level.SUM, expression);
  }

  /** Spells the tests that have a place for {@code not} inside them. */
  private static Optional<Spelling> test(Expression expression, String not) {
    String text;
    if (expression instanceof Expression.IsNull test) {
      text = operand(test.operand()) + " is " + not + "null";
    } else if (expression instanceof Expression.In in) {
      String options = list(in.options(), ExpressionPrinter::print);
      text = operand(in.operand()) + " " + not + "in (" + options + ")";
    } else if (expression instanceof Expression.Between between) {
      String ends = operand(between.low()) + " and " + operand(between.high());
      text = operand(between.operand()) + " " + not + "between " + ends;
    } else if (expression instanceof Expression.Like like) {
      text = operand(like.operand()) + " " + not + "like " + operand(like.pattern());
    } else {
      return Optional.empty();
    }
    return Optional.of(new Spelling(Level.TEST, text));
  }

  private static Spelling arithmetic(Expression.Arithmetic arithmetic) {
    Expr.Operation operator = arithmetic.operator();
    boolean sum = operator == Expr.Operation.PLUS || operator == Expr.Operation.MINUS;
    Level level = sum ? Level.SUM : Level.PRODUCT;
    String right = atLeast(sum ? Level.PRODUCT : Level.SIGN, arithmetic.right());
    return new Spelling(
        level, atLeast(level, arithmetic.left()) + " " + symbol(operator) + " " + right);
  }

  private static String atom(Expression expression) {
    if (expression instanceof Expression.Literal literal) {
      return LiteralPrinter.print(literal.value());
    } else if (expression instanceof Expression.Parameter parameter) {
      return "$" + Words.name(parameter.name());
    } else if (expression instanceof Expression.ColumnName column) {
      return column.source().map(source -> Words.name(source.text()) + ".").orElse("")
          + Words.name(column.name().text());
    } else if (expression instanceof Expression.Cast cast) {
      String function = cast.lenient() ? "try_cast(" : "cast(";
      return function + print(cast.operand()) + " as " + print(cast.type()) + ")";
    } else if (expression instanceof Expression.Case choice) {
      return choice(choice);
    }
    return call((Expression.Call) expression);
  }

  private static String choice(Expression.Case choice) {
    StringBuilder text = new StringBuilder("case");
    for (Expression.When when : choice.branches()) {
      text.append(" when ").append(print(when.condition()));
      text.append(" then ").append(print(when.value()));
    }
    choice.otherwise().ifPresent(value -> text.append(" else ").append(print(value)));
    return text.append(" end").toString();
  }

  private static String call(Expression.Call call) {
    String inside =
        (call.distinct() ? "distinct " : "")
            + list(call.arguments(), ExpressionPrinter::print)
            + call.condition().map(condition -> " where " + print(condition)).orElse("");
    return Words.name(call.function().text()) + "(" + inside.stripLeading() + ")";
  }
}
