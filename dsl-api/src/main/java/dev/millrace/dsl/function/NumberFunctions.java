package dev.millrace.dsl.function;

import static dev.millrace.dsl.function.Argument.DOUBLE;
import static dev.millrace.dsl.function.Argument.INTEGER;
import static dev.millrace.dsl.function.Argument.NUMBER;
import static dev.millrace.dsl.function.Owner.NUMBERS;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.List;

/** Functions of numbers. */
final class NumberFunctions {
  static final Signature NEGATE = NUMBERS.function("negate", NUMBER).typedBy(NumberFunctions::sign);

  static final List<Signature> ALL =
      List.of(
          NUMBERS.function("abs", NUMBER).typedBy(NumberFunctions::sign),
          NUMBERS.function("round", NUMBER).optionally(INTEGER).typedBy(NumberFunctions::round),
          NUMBERS.function("floor", NUMBER).typedBy(NumberFunctions::round),
          NUMBERS.function("ceil", NUMBER).typedBy(NumberFunctions::round),
          NUMBERS.function("sqrt", DOUBLE).gives(Type.DOUBLE),
          NUMBERS.function("pow", DOUBLE, DOUBLE).gives(Type.DOUBLE),
          NUMBERS.function("ln", DOUBLE).gives(Type.DOUBLE),
          NUMBERS.function("exp", DOUBLE).gives(Type.DOUBLE),
          NUMBERS.function("div", NUMBER, NUMBER).typedBy(NumberFunctions::truncatedQuotient),
          NUMBERS.function("divide", NUMBER, NUMBER, INTEGER).typedBy(NumberFunctions::quotient));

  private NumberFunctions() {}

  /** The most negative long has no opposite, and the most negative int's is a long. */
  private static Expr sign(Invocation call) {
    Type type = call.get(0).type();
    return call.giving(type.isInteger() ? Type.LONG : type, type.equals(Type.LONG));
  }

  private static Expr round(Invocation call) {
    Type type = call.get(0).type();
    if (type.equals(Type.DOUBLE)) {
      return call.giving(type, false);
    } else if (type.isInteger()) {
      boolean unchanged = call.size() == 1 || call.get(1).constant(Long.class).orElse(-1L) >= 0;
      return unchanged ? call.get(0).expr() : call.giving(Type.LONG, type.equals(Type.LONG));
    }
    long digits = call.size() == 1 ? 0 : call.literal(1, "digits");
    if (digits >= type.scale()) {
      return call.get(0).expr();
    }
    int scale = (int) Math.max(0, digits);
    int whole = Types.wholeDigits(type) + 1;
    return call.giving(Types.decimal(whole, scale), whole + scale > Type.MAX_PRECISION);
  }

  private static Expr truncatedQuotient(Invocation call) {
    boolean fits = call.get(0).type().equals(Type.INT) && call.get(1).type().isInteger();
    return call.giving(Conversions.comparable(call.operands()), Type.LONG, !fits);
  }

  private static Expr quotient(Invocation call) {
    long scale = call.literal(2, "scale");
    if (scale < 0 || scale > Type.MAX_PRECISION) {
      throw Problem.at(call.get(2).span(), "a scale is from 0 to 38");
    }
    Expr dividend = exact(call.get(0));
    Expr divisor = exact(call.get(1));
    int whole = Types.wholeDigits(dividend.type()) + divisor.type().scale() + 1;
    return call.giving(
        List.of(dividend, divisor, call.get(2).expr()),
        Types.decimal(whole, (int) scale),
        whole + scale > Type.MAX_PRECISION);
  }

  private static Expr exact(Operand number) {
    if (number.type().equals(Type.DOUBLE)) {
      throw Problem.at(
          number.span(),
          "'divide' needs an integer or a decimal here, not a double",
          "use '/', or convert it with cast(... as decimal(18,6))");
    }
    return Conversions.toDecimal(number);
  }
}
