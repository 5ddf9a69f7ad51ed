package dev.millrace.codegen.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.millrace.plan.Type;

/** The runtime's classes for the types of a plan. */
public final class ValueTypes {
  private static final String PACKAGE = "dev.millrace.runtime.value";

  /** The class that all values extend. */
  public static final ClassName VALUE = ClassName.get(PACKAGE, "Value");

  /** What an operation throws when it refuses its operands. */
  public static final ClassName VALUE_EXCEPTION = ClassName.get(PACKAGE, "ValueException");

  private static final ClassName COLUMN_TYPE = ClassName.get(PACKAGE, "ColumnType");

  private ValueTypes() {}

  /** The class that holds a value of this type. */
  public static ClassName of(Type type) {
    return ClassName.get(
        PACKAGE,
        switch (type.kind()) {
          case BOOLEAN -> "BooleanValue";
          case INT, LONG -> "LongValue";
          case DECIMAL -> "DecimalValue";
          case DOUBLE -> "DoubleValue";
          case STRING -> "StringValue";
          case DATE -> "DateValue";
          case TIMESTAMP -> "TimestampValue";
        });
  }

  /** An expression for a new holder, which is null. */
  public static CodeBlock newValue(Type type) {
    return CodeBlock.of(
        "new $T($L)", of(type), type.kind() == Type.Kind.DECIMAL ? type.scale() : "");
  }

  /** An expression for the runtime's description of the type. */
  public static CodeBlock columnType(Type type) {
    return type.kind() == Type.Kind.DECIMAL
        ? CodeBlock.of("$T.decimal($L, $L)", COLUMN_TYPE, type.precision(), type.scale())
        : CodeBlock.of("$T.$L", COLUMN_TYPE, type.kind().name());
  }
}
