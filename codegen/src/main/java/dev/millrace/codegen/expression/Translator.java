package dev.millrace.codegen.expression;

import com.palantir.javapoet.TypeName;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import java.util.IdentityHashMap;
import java.util.Optional;

/** Decides where each part of an expression is computed, and hands it to the class for its kind. */
final class Translator {
  private static final int LARGEST_STATIC_EXPRESSION = 12;

  private final Helpers helpers;
  private final Fields fields;
  private final Conditions conditions;
  private final Choices choices;
  private final Calls calls;
  private final IdentityHashMap<Expr, Boolean> constancy = new IdentityHashMap<>();

  Translator(Helpers helpers, Fields fields) {
    this.helpers = helpers;
    this.fields = fields;
    conditions = new Conditions(this, fields, new Junctions(this, helpers));
    choices = new Choices(this, helpers);
    calls = new Calls(this, helpers, fields);
  }

  Code value(Expr expr, Context context) {
    return write(expr, Form.VALUE, context);
  }

  /** As {@link #value}, for a place where the code need not be safe as a receiver. */
  Code standalone(Expr expr, Context context) {
    return choices.standalone(expr, context);
  }

  /** Writes an expression as code that is not heavy. */
  Code write(Expr written, Form form, Context context) {
    Expr expr = Conversions.simplified(written);
    Code code = form == Form.VALUE ? placed(expr, context) : conditions.test(expr, form, context);
    return code.weight() <= Code.HEAVY
        ? code
        : helpers.returning(context.nameOf(expr), form, form.javaType(expr), code);
  }

  /** Whether reading the expression costs nothing and cannot fail. */
  static boolean isLeaf(Expr written) {
    Expr expr = Conversions.simplified(written);
    return expr instanceof Expr.Ref || expr instanceof Expr.Literal || expr instanceof Expr.Param;
  }

  private Code placed(Expr expr, Context context) {
    Optional<Origin> origin = Failures.originOf(expr);
    TypeName type = Form.VALUE.javaType(expr);
    if (!context.isCached() && !isLeaf(expr) && !Form.givesSeveral(expr) && isConstant(expr)) {
      return fields.once(
          expr,
          () -> {
            Code value = compute(expr, context.cached().guardedBy(origin));
            return staticSize(expr) <= LARGEST_STATIC_EXPRESSION
                ? fields.shared(type, context.nameOf(expr), value)
                : fields.onFirstUse(type, context.nameOf(expr), value, origin);
          });
    } else if (origin.isPresent() && !context.covers(origin.get())) {
      Code value = compute(expr, context.guardedBy(origin));
      return helpers.guarding(context.nameOf(expr), type, value, origin.get());
    }
    return compute(expr, context);
  }

  private Code compute(Expr expr, Context context) {
    if (expr instanceof Expr.Ref ref) {
      return Code.of(context.variables().of(ref.symbol()));
    } else if (expr instanceof Expr.Literal literal) {
      return fields.literal(literal);
    } else if (expr instanceof Expr.Param param) {
      return fields.parameter(param.parameter());
    } else if (expr instanceof Expr.Arithmetic arithmetic) {
      Code left = value(arithmetic.left(), context);
      Code right = value(arithmetic.right(), context);
      String format = isLeaf(arithmetic.left()) ? "$L.$N($L)" : "$L$Z.$N($L)";
      return Code.of(format, left, method(arithmetic), right);
    } else if (expr instanceof Expr.Cast cast) {
      return Conversions.write(cast, value(cast.operand(), context));
    } else if (expr instanceof Expr.Case choice) {
      return choices.write(choice, context);
    } else if (expr instanceof Expr.Coalesce coalesce) {
      return choices.write(coalesce, context);
    } else if (expr instanceof Expr.Call call) {
      return calls.write(call, context);
    } else if (expr instanceof Expr.JavaCall call) {
      return calls.write(call, context);
    }
    return conditions.value((Expr.Condition) expr, context);
  }

  private static String method(Expr.Arithmetic arithmetic) {
    return switch (arithmetic.operator()) {
      case PLUS -> "plus";
      case MINUS -> "minus";
      case TIMES -> "times";
      case DIVIDE -> "dividedBy";
      case MODULO -> "modulo";
    };
  }

  /** Whether every row gives the same value. Nothing is assumed of a user's method. */
  boolean isConstant(Expr expr) {
    Boolean known = constancy.get(expr);
    if (known == null) {
      known = !(expr instanceof Expr.Ref || expr instanceof Expr.JavaCall);
      for (Expr operand : Exprs.operands(expr)) {
        known = known && isConstant(operand);
      }
      constancy.put(expr, known);
    }
    return known;
  }

  /** The number of nodes, or too many if a static initialiser could not compute them. */
  private static int staticSize(Expr expr) {
    boolean isPlain =
        expr instanceof Expr.Literal
            || expr instanceof Expr.Arithmetic
            || expr instanceof Expr.Cast
            || (expr instanceof Expr.Call call && !call.function().stateful());
    return isPlain && Failures.originOf(expr).isEmpty()
        ? 1 + Exprs.operands(expr).stream().mapToInt(Translator::staticSize).sum()
        : LARGEST_STATIC_EXPRESSION + 1;
  }
}
