package dev.millrace.dsl.types;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.ExpressionPrinter;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Type;
import java.util.List;

/** Types comparisons, arithmetic and explicit casts. */
public final class Operators {
  private Operators() {}

  /** Returns {@code left operator right}. */
  public static Expr compare(Expr.Comparison operator, Operand left, Operand right) {
    List<Expr> sides = Conversions.comparable(List.of(left, right));
    return new Expr.Compare(operator, sides.get(0), sides.get(1));
  }

  /** Returns {@code left operator right}, as written by {@code syntax}. */
  public static Expr arithmetic(Expr.Operation operator, Operand left, Operand right, Node syntax) {
    Operand a = number(operator, left);
    Operand b = number(operator, right);
    Origin origin = Origins.of(syntax);
    if (operator == Expr.Operation.DIVIDE
        || a.type().equals(Type.DOUBLE)
        || b.type().equals(Type.DOUBLE)) {
      return new Expr.Arithmetic(
          operator,
          Conversions.widen(a, Type.DOUBLE),
          Conversions.widen(b, Type.DOUBLE),
          Type.DOUBLE,
          origin);
    } else if (a.type().isInteger() && b.type().isInteger()) {
      return new Expr.Arithmetic(operator, a.expr(), b.expr(), Type.LONG, origin);
    }
    Expr x = Conversions.toDecimal(a);
    Expr y = Conversions.toDecimal(b);
    Type type = decimalResult(operator, x.type(), y.type(), syntax.span());
    return new Expr.Arithmetic(operator, x, y, type, origin);
  }

  private static Operand number(Expr.Operation operator, Operand operand) {
    if (operand.isUntyped()) {
      return operand.with(Conversions.widen(operand, Type.INT));
    } else if (operand.type().isNumber()) {
      return operand;
    }
    String hint = Conversions.hint(operand, Type.LONG);
    if (Types.isTime(operand.type())) {
      hint = "use date_add(d, n, \"day\") or date_diff(a, b, \"day\")";
    } else if (operator == Expr.Operation.PLUS && operand.type().equals(Type.STRING)) {
      hint = "join strings with concat(a, b), or " + hint;
    }
    throw Problem.at(
        operand.span(),
        "'" + ExpressionPrinter.symbol(operator) + "' needs a number, not " + operand.describe(),
        hint);
  }

  private static Type decimalResult(Expr.Operation operator, Type a, Type b, Span span) {
    if (operator != Expr.Operation.TIMES) {
      int carry = operator == Expr.Operation.MODULO ? 0 : 1;
      return Types.decimal(
          Math.max(Types.wholeDigits(a), Types.wholeDigits(b)) + carry,
          Math.max(a.scale(), b.scale()));
    }
    int scale = a.scale() + b.scale();
    if (scale > Type.MAX_PRECISION) {
      throw Problem.at(
          span,
          "this product would have " + scale + " digits after the point, and the most is 38",
          "round a factor, or cast it to double");
    }
    return Types.decimal(Types.wholeDigits(a) + Types.wholeDigits(b), scale);
  }

  /** Returns {@code cast(operand as to)}, as written by {@code operand}'s syntax. */
  public static Expr cast(Operand operand, Type to, boolean lenient) {
    Type from = operand.type();
    if (from.equals(Type.STRING)
        || to.equals(Type.STRING)
        || Types.isTime(from) == Types.isTime(to)) {
      return Conversions.cast(operand, to, lenient);
    }
    throw Problem.at(
        operand.span(),
        "cannot cast " + operand.describe() + " to " + to,
        from.isNumber() || to.isNumber()
            ? "use from_unix(n, \"second\") or to_unix(t, \"second\")"
            : "");
  }
}
