package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import java.util.List;
import java.util.Optional;

/** One statement of a file. */
public sealed interface Statement extends Node {
  /** {@code param name: type = default}. */
  record Param(Name name, TypeName type, Optional<Expression.Literal> defaultValue, Span span)
      implements Statement {}

  /**
   * {@code table name(columns) storage}.
   *
   * @param columns none when they come from the data
   */
  record Input(Name name, List<ColumnDefinition> columns, StorageClause storage, Span span)
      implements Statement {}

  /** {@code function name(parameters): result = com.acme.Owner.method}. */
  record JavaMethod(Name name, List<TypeName> parameters, TypeName result, Name method, Span span)
      implements Statement {}

  /** {@code let name = chain}. */
  record Let(Name name, Source.Chain chain, Span span) implements Statement {}

  /** A pipeline. Without {@code write}, it is the output named {@code result}. */
  record Output(Source.Chain chain, Optional<Write> write, Span span) implements Statement {}

  /**
   * Text whose syntax error has been reported.
   *
   * @param name what it seems to declare
   */
  record Unreadable(Optional<Name> name, Span span) implements Statement {}

  /** {@code name: type}. */
  record ColumnDefinition(Name name, TypeName type) {}

  /** {@code write name storage}. */
  record Write(Name name, StorageClause storage, Span span) implements Node {}
}
