package dev.millrace.dsl.check;

import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.LiteralPrinter;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Literals;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JavaFunction;
import dev.millrace.plan.Parameter;
import dev.millrace.plan.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The parameters and Java functions of a file, which hold throughout it. */
final class Declarations {
  private final Namespace<Parameter> parameters;
  private final Namespace<JavaFunction> functions;
  private final Set<String> unreadable = new HashSet<>();

  Declarations(Script script, Optional<ClassLoader> classes, Diagnostics diagnostics) {
    parameters = new Namespace<>("a parameter", diagnostics);
    functions = new Namespace<>("a function", diagnostics);
    for (Statement statement : script.statements()) {
      if (statement instanceof Statement.Param param) {
        parameters.declare(param.name(), () -> checked(param));
      } else if (statement instanceof Statement.JavaMethod method) {
        functions.declare(method.name(), () -> JavaMethods.declare(method, classes));
      } else if (statement instanceof Statement.Unreadable broken) {
        broken.name().ifPresent(name -> unreadable.add(name.key()));
      }
    }
  }

  private static Parameter checked(Statement.Param param) {
    Type type = Types.resolve(param.type());
    return new Parameter(
        param.name().text(), type, param.defaultValue().map(value -> fitted(value, type)));
  }

  private static Expr.Literal fitted(Expression.Literal written, Type type) {
    Expr.Literal value = Literals.typed(written);
    if (Types.isTime(type) && value.value() instanceof String text) {
      value = Conversions.time(text, written.span());
    }
    Optional<Expr.Literal> converted = Optional.empty();
    if (value.value() == null || Types.common(value.type(), type).equals(Optional.of(type))) {
      converted = Literals.convert(value, type);
    } else if (type.isNumber()) {
      converted = Literals.convertExactly(value, type);
    }
    return converted.orElseThrow(
        () ->
            Problem.at(
                written.span(),
                LiteralPrinter.print(written.value()) + " is not " + Types.describe(type),
                type.equals(Type.STRING) ? "put it in quotes" : ""));
  }

  List<Parameter> parameters() {
    return parameters.values();
  }

  Parameter parameter(String name, Span use) {
    abandonIfUnreadable(name);
    return parameters
        .find(name)
        .orElseThrow(
            () ->
                Problem.at(
                    use,
                    "there is no parameter named '" + name + "'",
                    Suggestions.didYouMean(name, parameters.names())
                        .orElse("declare it, as in: param " + Words.name(name) + ": string")));
  }

  JavaFunction function(Name name) {
    abandonIfUnreadable(name.text());
    return functions.find(name.text()).orElseThrow(() -> Catalog.unknown(name, functions.names()));
  }

  /** Gives up on a name whose declaration had a syntax error. */
  void abandonIfUnreadable(String name) {
    if (unreadable.contains(Name.fold(name))) {
      throw Problem.alreadyReported();
    }
  }
}
