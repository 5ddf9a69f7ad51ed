package dev.millrace.codegen.expression;

import dev.millrace.codegen.source.JavaNames;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Finds words for names in what an expression says, so that they do not shift with position. */
final class Wording {
  private static final List<String> SMALL_NUMBERS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final int LONGEST_TEXT = 32;
  private static final int MOST_SIGNS = 3;

  private Wording() {}

  /** Words for a part of the expression that the hint names. */
  static String of(Expr expr, String hint) {
    if (expr instanceof Expr.Arithmetic arithmetic) {
      String operator = arithmetic.operator().name();
      return subject(arithmetic.left()) + " " + operator + " " + subject(arithmetic.right());
    } else if (expr instanceof Expr.Cast cast) {
      return subject(cast) + " as " + cast.type().kind().name();
    } else if (expr instanceof Expr.Call call) {
      return call.function().name() + " " + subject(call);
    } else if (expr instanceof Expr.JavaCall call) {
      return call.function().name() + " result";
    } else if (expr instanceof Expr.Case) {
      return hint + " case";
    }
    return subject(expr) + (expr instanceof Expr.Coalesce ? " or fallback" : " test");
  }

  /** The column, parameter or literal that an expression starts with. */
  static String subject(Expr expr) {
    if (expr instanceof Expr.Ref ref) {
      return ref.symbol().name();
    } else if (expr instanceof Expr.Param param) {
      return param.parameter().name();
    } else if (expr instanceof Expr.Literal literal) {
      return plain(literal);
    }
    List<Expr> operands = Exprs.operands(expr);
    return operands.isEmpty() ? "value" : subject(operands.get(0));
  }

  /** The shortest words for a value, such as {@code one} or {@code electronics}. */
  static String plain(Expr.Literal literal) {
    Object value = literal.value();
    if (value instanceof Boolean) {
      return value.toString();
    } else if (value instanceof String text) {
      String words = spelled(text);
      return Character.isDigit(words.charAt(0)) ? typed(literal) : words;
    }
    String number = literal.type().isNumber() ? String.valueOf(value) : "";
    if (!number.matches("-?(\\d|10)(\\.0+)?")) {
      return typed(literal);
    }
    int whole = (int) Math.abs(Double.parseDouble(number));
    return (number.startsWith("-") ? "minus " : "") + SMALL_NUMBERS.get(whole);
  }

  /** As {@link #plain}, but always with the type, as in {@code long one}. */
  static String qualified(Expr.Literal literal) {
    String plain = plain(literal);
    return plain.equals(typed(literal)) ? plain : kind(literal.type()) + " " + plain;
  }

  private static String kind(Type type) {
    return type.isInteger() ? "long" : type.equals(Type.STRING) ? "text" : type.kind().name();
  }

  /** Words for a value and its type, such as {@code decimal 0 05}. */
  private static String typed(Expr.Literal literal) {
    Type type = literal.type();
    String kind = kind(type);
    if (literal.value() == null) {
      return "null " + kind;
    }
    String text = Literals.text(literal);
    return switch (type.kind()) {
      case STRING -> kind + " " + spelled(text);
      case DATE, TIMESTAMP -> kind + " " + text;
      default -> kind + " " + text.replaceFirst("\\.0+$", "").replace("-", " minus ");
    };
  }

  /** A text's own words, or else the names of its signs. */
  private static String spelled(String text) {
    String start = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    if (JavaNames.hasWords(start)) {
      return start.replace("%", " any ").replaceFirst("^[^\\p{L}\\p{Nd}]+(?=.)", "");
    }
    return text.isEmpty()
        ? "empty"
        : text.codePoints()
            .limit(MOST_SIGNS)
            .mapToObj(sign -> Objects.requireNonNullElse(Character.getName(sign), "sign"))
            .collect(Collectors.joining(" "));
  }
}
