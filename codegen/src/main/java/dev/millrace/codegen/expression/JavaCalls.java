package dev.millrace.codegen.expression;

import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JavaFunction;
import dev.millrace.plan.Type;
import java.util.ArrayList;
import java.util.List;

/** Writes the body of the method through which a user's function is called. */
final class JavaCalls {
  private JavaCalls() {}

  /** The body's locals are the function's arguments, in order. */
  static Code body(Expr.JavaCall call) {
    JavaFunction function = call.function();
    List<Code> values = new ArrayList<>();
    List<Code> unwrapped = new ArrayList<>();
    for (Type type : function.parameters()) {
      String name =
          function.parameters().size() == 1 ? "argument" : "argument" + (values.size() + 1);
      Code value = Helpers.read(new Local(ValueTypes.of(type), name));
      values.add(value);
      unwrapped.add(Code.of(unwrapping(type), value));
    }
    List<Code> lines = new ArrayList<>();
    Type result = function.result();
    lines.add(Code.statement("$T result = $L", ValueTypes.of(result), ValueTypes.newValue(result)));
    if (!values.isEmpty()) {
      Code anyNull =
          Code.junction("||", values.stream().map(v -> Code.of("$L.isNull()", v)).toList());
      lines.add(Code.when(anyNull, Code.statement("return result")));
    }
    lines.add(
        Code.of(
            "try {\n$>$L$<} catch ($T | $T e) {\n$>$L$<}\n",
            store(function, unwrapped),
            Exception.class,
            LinkageError.class,
            rethrow(call, values)));
    lines.add(Code.statement("return result"));
    return Code.lines(lines);
  }

  private static Code store(JavaFunction function, List<Code> arguments) {
    return Code.statement(
        "$T.store($T.$N($L),$W$L, result)",
        Functions.JAVA_FUNCTIONS,
        Functions.owner(function.owner()),
        function.method(),
        Code.list(arguments),
        ValueTypes.columnType(function.result()));
  }

  private static Code rethrow(Expr.JavaCall call, List<Code> values) {
    List<Code> arguments = new ArrayList<>();
    arguments.add(Code.of("$L, e", JavaText.string(call.function().name())));
    arguments.addAll(values);
    return Code.statement(
        "throw $T.failure($L).at($L)",
        Functions.JAVA_FUNCTIONS,
        Code.list(arguments),
        JavaText.string(call.origin().place()));
  }

  private static String unwrapping(Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> "$L.isTrue()";
      case INT -> "(int) $L.get()";
      case LONG, DOUBLE -> "$L.get()";
      case DECIMAL -> "$L.toBigDecimal()";
      case STRING -> "$L.text()";
      case DATE -> "$L.toLocalDate()";
      case TIMESTAMP -> "$L.toLocalDateTime()";
    };
  }
}
