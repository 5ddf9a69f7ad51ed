package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import dev.millrace.plan.Type;
import java.util.List;

/** A type as written, such as {@code decimal(10,2)}. */
public record TypeName(String name, List<Integer> sizes, Span span) implements Node {
  /** Returns the spelling of a type. */
  public static TypeName of(Type type, Span span) {
    boolean sized = type.kind() == Type.Kind.DECIMAL;
    return new TypeName(
        Name.fold(type.kind().name()),
        sized ? List.of(type.precision(), type.scale()) : List.of(),
        span);
  }
}
