package dev.millrace.dsl.function;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;

/** What a function accepts in one position. */
enum Argument {
  ANY("value", Type.STRING),
  CONDITION("condition", Type.BOOLEAN),
  STRING("string", Type.STRING),
  INTEGER("integer", Type.INT),
  /** Any number, as it is. */
  NUMBER("number", Type.INT),
  /** Any number, converted. */
  DOUBLE("number", Type.DOUBLE),

  TIME("date or timestamp", Type.DATE),

  REGEX("regex", Type.STRING),
  TIME_PATTERN("pattern", Type.STRING),
  JSON_PATH("path", Type.STRING),
  UNIT("unit", Type.STRING);

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // A record of primitives and an enum.
  private final Type example;

  Argument(String label, Type example) {
    this.label = label;
    this.example = example;
  }

  String label() {
    return label;
  }

  /** Checks an operand, and returns it as the function's method takes it. */
  Operand accept(Operand operand, String function) {
    if (this == ANY) {
      return operand;
    } else if (this == UNIT) {
      return operand.with(new Expr.Literal(Type.STRING, Patterns.unit(operand)));
    } else if (!operand.isUntyped() && !admits(operand.type())) {
      String noun = example.equals(Type.STRING) ? "string" : label;
      throw Problem.at(
          operand.span(),
          "'%s' needs %s %s here, not %s"
              .formatted(function, this == INTEGER ? "an" : "a", noun, operand.describe()),
          hint(operand));
    }
    operand.constant(String.class).ifPresent(text -> checkText(text, operand.span()));
    boolean converts = operand.isUntyped() || this == DOUBLE;
    return converts ? operand.with(Conversions.widen(operand, example)) : operand;
  }

  private boolean admits(Type type) {
    return this == INTEGER ? type.isInteger() : Types.common(type, example).isPresent();
  }

  private String hint(Operand operand) {
    if (this == INTEGER && operand.type().isNumber()) {
      return "convert it with cast(... as long)";
    } else if (example.equals(Type.STRING)) {
      return "convert it with cast(... as string)";
    }
    return Conversions.hint(operand, this == NUMBER ? Type.LONG : example);
  }

  private void checkText(String text, Span span) {
    switch (this) {
      case REGEX -> Patterns.regex(text, span);
      case TIME_PATTERN -> Patterns.checkTimePattern(text, span);
      case JSON_PATH -> Patterns.checkJsonPath(text, span);
      default -> {}
    }
  }
}
