package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.syntax.TypeName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value that is given when the pipeline runs. Changing it needs no recompilation. */
public final class Param<T> extends Expr<T> {
  private final Statement.Param declaration;

  private Param(Statement.Param declaration, Assembly call) {
    super(use -> new Expression.Parameter(declaration.name().text(), use), call);
    this.declaration = declaration;
  }

  static <T> Param<T> declare(String name, DataType<T> type) {
    Assembly call = new Assembly();
    return declare(call.name(name), type.syntaxAt(call.span()), Optional.empty(), call);
  }

  private static <T> Param<T> declare(
      Name name, TypeName type, Optional<Expression.Literal> value, Assembly call) {
    Statement.Param declaration = new Statement.Param(name, type, value, call.span());
    call.declare(declaration);
    return new Param<>(declaration, call);
  }

  /** The parameter's name, without the {@code $}. */
  public String name() {
    return declaration.name().text();
  }

  /** Returns the parameter with a value for runs that give it none; null is a value too. */
  public Param<T> byDefault(@Nullable T value) {
    Assembly call = new Assembly();
    Expression.Literal literal =
        value == null
            ? new Expression.Literal(null, call.span())
            : JavaLiterals.literal(value, call);
    return declare(declaration.name(), declaration.type(), Optional.of(literal), call);
  }
}
