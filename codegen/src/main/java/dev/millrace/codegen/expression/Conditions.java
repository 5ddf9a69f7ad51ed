package dev.millrace.codegen.expression;

import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Type;
import java.util.Locale;
import java.util.Objects;

/**
 * Writes conditions. A test asks only whether a condition is true or whether it is false, so that
 * SQL's three values come down to Java's two.
 */
final class Conditions {
  private final Translator translator;
  private final Fields fields;
  private final Junctions junctions;

  Conditions(Translator translator, Fields fields, Junctions junctions) {
    this.translator = translator;
    this.fields = fields;
    this.junctions = junctions;
  }

  Code test(Expr expr, Form form, Context context) {
    if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      return junctions.write(expr, form, context);
    } else if (expr instanceof Expr.Not not) {
      return translator.write(not.operand(), form.beneathNot(), context);
    } else if (expr instanceof Expr.IsNull test) {
      String sign = form.asksTrue() == form.isNegated() ? "!" : "";
      return Code.of("$L$L.isNull()", sign, translator.value(test.operand(), context));
    } else if (expr instanceof Expr.Literal literal) {
      return Code.of("$L", Objects.equals(literal.value(), form.asksTrue()) != form.isNegated());
    } else if (expr instanceof Expr.Compare compare) {
      Expr.Comparison asked = form.asksTrue() ? compare.operator() : opposite(compare.operator());
      Code left = translator.value(compare.left(), context);
      return form.finish(Code.of("$L.$N($L)", left, method(asked), right(compare, context)));
    } else if (expr instanceof Expr.In in) {
      return form.finish(membership(in, form.asksTrue() ? "contains" : "excludes", context));
    }
    String question = form.asksTrue() ? "isTrue" : "isFalse";
    return form.finish(Code.of("$L.$N()", translator.value(expr, context), question));
  }

  Code value(Expr.Condition expr, Context context) {
    if (expr instanceof Expr.IsNull
        || (expr instanceof Expr.Not not && not.operand() instanceof Expr.IsNull)) {
      return Code.of("$T.of($L)", ValueTypes.of(Type.BOOLEAN), test(expr, Form.IS_TRUE, context));
    } else if (expr instanceof Expr.Not not) {
      return Code.of("$L.not()", translator.value(not.operand(), context));
    } else if (expr instanceof Expr.Compare compare) {
      Code left = translator.value(compare.left(), context);
      String method = method(compare.operator());
      return Code.of("$T.$N($L, $L)", Functions.COMPARISONS, method, left, right(compare, context));
    } else if (expr instanceof Expr.In in) {
      return membership(in, "test", context);
    }
    return junctions.write(expr, Form.VALUE, context);
  }

  private Code right(Expr.Compare compare, Context context) {
    return translator.value(compare.right(), namingBound(compare, context));
  }

  /** A constant is named after what it is compared with. */
  static Context namingBound(Expr.Compare compare, Context context) {
    if (!Exprs.symbols(compare.right()).isEmpty()) {
      return context;
    }
    String role =
        switch (compare.operator()) {
          case EQ -> "wanted ";
          case NE -> "unwanted ";
          case LT, LE -> "max ";
          case GT, GE -> "min ";
        };
    return context.naming(
        Conversions.simplified(compare.right()), role + Wording.subject(compare.left()));
  }

  private Code membership(Expr.In in, String method, Context context) {
    return Code.of("$L.$N($L)", fields.set(in), method, translator.value(in.operand(), context));
  }

  private static String method(Expr.Comparison comparison) {
    return comparison.name().toLowerCase(Locale.ROOT);
  }

  private static Expr.Comparison opposite(Expr.Comparison comparison) {
    return switch (comparison) {
      case EQ -> Expr.Comparison.NE;
      case NE -> Expr.Comparison.EQ;
      case LT -> Expr.Comparison.GE;
      case LE -> Expr.Comparison.GT;
      case GT -> Expr.Comparison.LE;
      case GE -> Expr.Comparison.LT;
    };
  }
}
