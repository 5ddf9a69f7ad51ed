package dev.millrace.codegen.expression;

import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Type;
import java.math.BigDecimal;

/** Writes casts, and leaves out those that need no code. */
final class Conversions {
  private Conversions() {}

  /** Drops an outer cast that changes nothing, and applies one that merely widens a literal. */
  static Expr simplified(Expr expr) {
    if (!(expr instanceof Expr.Cast cast)) {
      return expr;
    }
    Expr operand = simplified(cast.operand());
    Type to = cast.type();
    if (operand instanceof Expr.Literal literal && Exprs.alwaysFits(operand.type(), to)) {
      if (literal.value() == null) {
        return new Expr.Literal(to, null);
      } else if (literal.value() instanceof Number number && to.kind() == Type.Kind.DECIMAL) {
        return new Expr.Literal(to, new BigDecimal(number.toString()).setScale(to.scale()));
      } else if (literal.value() instanceof Number number && to.equals(Type.DOUBLE)) {
        return new Expr.Literal(to, Double.valueOf(number.toString()));
      }
    }
    return changesNothing(cast) ? operand : expr;
  }

  private static boolean changesNothing(Expr.Cast cast) {
    Type from = cast.operand().type();
    return ValueTypes.of(from).equals(ValueTypes.of(cast.type()))
        && from.scale() == cast.type().scale()
        && fits(cast);
  }

  static boolean canFail(Expr.Cast cast) {
    return !cast.lenient() && !fits(cast);
  }

  /** A sum may have outgrown its type, so a cast to the very same decimal checks it. */
  private static boolean fits(Expr.Cast cast) {
    Type from = cast.operand().type();
    boolean checksSum = from.kind() == Type.Kind.DECIMAL && from.equals(cast.type());
    return !checksSum && Exprs.alwaysFits(from, cast.type());
  }

  static Code write(Expr.Cast cast, Code operand) {
    Type to = cast.type();
    String target = to.equals(Type.STRING) ? "text" : to.kind().name();
    String method = JavaNames.variable(cast.lenient() && !fits(cast) ? "try to" : "to", target);
    boolean keepsDigits = cast.operand().type().isInteger() && to.scale() == 0 && fits(cast);
    return to.kind() == Type.Kind.DECIMAL && !keepsDigits
        ? Code.of("$T.$N($L, $L, $L)", Functions.CASTS, method, operand, to.precision(), to.scale())
        : Code.of("$T.$N($L)", Functions.CASTS, method, operand);
  }
}
