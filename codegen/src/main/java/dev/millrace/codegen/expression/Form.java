package dev.millrace.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import java.util.Set;

/** What is wanted of an expression: its value, or a Java boolean that tests it. */
enum Form {
  VALUE("compute"),
  IS_TRUE("passes"),
  IS_NOT_TRUE("fails"),
  IS_FALSE("contradicts"),
  IS_NOT_FALSE("allows");

  private static final Set<String> GIVE_SEVERAL = Set.of("split", "jsonItems");

  private final String verb;

  Form(String verb) {
    this.verb = verb;
  }

  /** How the name of a helper method of this form starts. */
  String verb() {
    return verb;
  }

  /** Whether the test is about being true, rather than about being false. */
  boolean asksTrue() {
    return this == IS_TRUE || this == IS_NOT_TRUE;
  }

  boolean isNegated() {
    return this == IS_NOT_TRUE || this == IS_NOT_FALSE;
  }

  /** The same test, as asked of the operand of a {@code not}. */
  Form beneathNot() {
    return switch (this) {
      case VALUE -> VALUE;
      case IS_TRUE -> IS_FALSE;
      case IS_NOT_TRUE -> IS_NOT_FALSE;
      case IS_FALSE -> IS_TRUE;
      case IS_NOT_FALSE -> IS_NOT_TRUE;
    };
  }

  /** Completes a test whose code says whether the expression is true, or is false. */
  Code finish(Code test) {
    return isNegated() ? Code.of("!$L", test) : test;
  }

  TypeName javaType(Expr expr) {
    if (this != VALUE) {
      return TypeName.BOOLEAN;
    }
    ClassName value = ValueTypes.of(expr.type());
    return givesSeveral(expr)
        ? ParameterizedTypeName.get(ClassName.get(Iterable.class), value)
        : value;
  }

  static boolean givesSeveral(Expr expr) {
    return expr instanceof Expr.Call call && GIVE_SEVERAL.contains(call.function().method());
  }
}
