package dev.millrace.codegen.expression;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.ScalarFunction;
import java.util.ArrayList;
import java.util.List;

/** Writes calls of built-in functions and of users' methods. */
final class Calls {
  /** Only a variadic function has more arguments than this. */
  private static final int MOST_FIXED_ARGUMENTS = 3;

  private final Translator translator;
  private final Helpers helpers;
  private final Fields fields;

  Calls(Translator translator, Helpers helpers, Fields fields) {
    this.translator = translator;
    this.helpers = helpers;
    this.fields = fields;
  }

  Code write(Expr.Call call, Context context) {
    ScalarFunction function = call.function();
    Code receiver =
        function.stateful() ? fields.state(call) : Code.of("$T", Functions.owner(function.owner()));
    List<Code> arguments = values(call.arguments(), context);
    List<List<Code>> runs = Code.runs(arguments);
    Code list =
        arguments.size() <= MOST_FIXED_ARGUMENTS || runs.size() == 1
            ? Code.list(arguments)
            : array(runs, call, context);
    return Code.of("$L.$N($L)", receiver, function.method(), list);
  }

  private Code array(List<List<Code>> runs, Expr.Call call, Context context) {
    List<ClassName> types =
        call.arguments().stream().map(a -> ValueTypes.of(a.type())).distinct().toList();
    TypeName array = ArrayTypeName.of(types.size() == 1 ? types.get(0) : ValueTypes.VALUE);
    List<Code> parts =
        helpers.parts(
            runs,
            context.nameOf(call),
            Form.VALUE,
            array,
            run -> Code.statement("return new $T {$L}", array, Code.list(run)));
    return Code.of("$T.arguments($L)", Functions.GENERAL, Code.list(parts));
  }

  private List<Code> values(List<Expr> arguments, Context context) {
    return arguments.stream().map(argument -> translator.value(argument, context)).toList();
  }

  /** The call goes through a method that skips nulls and words whatever the user's code throws. */
  Code write(Expr.JavaCall call, Context context) {
    List<Code> arguments = new ArrayList<>(values(call.arguments(), context));
    if (Code.runs(arguments).size() > 1) {
      for (int index = 0; index < arguments.size(); index++) {
        Expr argument = call.arguments().get(index);
        TypeName type = ValueTypes.of(argument.type());
        arguments.set(
            index,
            helpers.returning(context.nameOf(argument), Form.VALUE, type, arguments.get(index)));
      }
    }
    String method =
        helpers.declare(
            JavaNames.variable("call", call.function().name()),
            ValueTypes.of(call.type()),
            JavaCalls.body(call),
            Failures.quote(call.origin()));
    return Code.of("$L($L)", method, Code.list(arguments));
  }
}
