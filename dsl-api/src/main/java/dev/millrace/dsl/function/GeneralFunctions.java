package dev.millrace.dsl.function;

import static dev.millrace.dsl.function.Argument.ANY;
import static dev.millrace.dsl.function.Argument.CONDITION;
import static dev.millrace.dsl.function.Owner.GENERAL;

import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.List;

/** Functions of values of any type. */
final class GeneralFunctions {
  static final Signature HAS_VALUE = GENERAL.function("has_value", ANY).gives(Type.BOOLEAN);

  static final List<Signature> ALL =
      List.of(
          GENERAL.function("coalesce", ANY).repeating().typedBy(GeneralFunctions::coalesce),
          GENERAL.function("if", CONDITION, ANY, ANY).typedBy(GeneralFunctions::choice),
          GENERAL.function("nullif", ANY, ANY).typedBy(GeneralFunctions::nullIf),
          GENERAL.function("least", ANY).repeating().typedBy(GeneralFunctions::extreme),
          GENERAL.function("greatest", ANY).repeating().typedBy(GeneralFunctions::extreme),
          GENERAL.function("hash", ANY).repeating().gives(Type.LONG));

  private GeneralFunctions() {}

  private static Expr coalesce(Invocation call) {
    if (call.size() == 1) {
      return call.get(0).expr();
    }
    Conversions.Unified options = Conversions.unify(call.operands());
    return new Expr.Coalesce(options.values(), options.type());
  }

  private static Expr choice(Invocation call) {
    Conversions.Unified branches = Conversions.unify(call.operands().subList(1, 3));
    return new Expr.Case(
        List.of(new Expr.When(call.get(0).expr(), branches.values().get(0))),
        branches.values().get(1),
        branches.type());
  }

  /** Compares as {@code ==} does, and gives the first argument in its own type. */
  private static Expr nullIf(Invocation call) {
    List<Expr> sides = Conversions.comparable(call.operands());
    Operand result = new Operand(call.giving(sides, sides.get(0).type(), false), call.syntax());
    Type own = call.get(0).type();
    boolean convertsBack = own.isInteger() && Types.isDecimal(result.type());
    return convertsBack ? Conversions.cast(result, own, true) : result.expr();
  }

  private static Expr extreme(Invocation call) {
    Conversions.Unified options = Conversions.unify(call.operands());
    return call.giving(options.values(), options.type(), false);
  }
}
