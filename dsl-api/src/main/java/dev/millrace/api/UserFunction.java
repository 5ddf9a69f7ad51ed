package dev.millrace.api;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Statement;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A public static Java method that a pipeline can call; see {@link Pipelines#function}.
 *
 * @param <R> the Java class of its result
 */
public final class UserFunction<R> {
  private final Statement.JavaMethod declaration;

  UserFunction(
      String name, DataType<R> result, Class<?> owner, String method, DataType<?>[] parameters) {
    Assembly call = new Assembly();
    Span span = call.span();
    String className = Objects.requireNonNullElse(owner.getCanonicalName(), owner.getName());
    this.declaration =
        new Statement.JavaMethod(
            call.name(name),
            Stream.of(parameters).map(type -> type.syntaxAt(span)).toList(),
            result.syntaxAt(span),
            call.name(className + "." + method),
            span);
  }

  /** Calls the method. If an argument is null, the result is null and no call is made. */
  public Expr<R> call(Expr<?>... arguments) {
    return Expr.build(
        call -> {
          call.declare(declaration);
          return Expr.callSyntax(declaration.name().text(), arguments, call);
        });
  }
}
