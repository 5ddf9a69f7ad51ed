package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import java.util.List;
import java.util.Optional;

/** {@code at "path" format(options) partitioned by columns}, each part optional. */
public record StorageClause(
    Optional<Location> location,
    Optional<Name> format,
    List<Option> options,
    List<Name> partitionColumns) {
  /** Nothing stated. */
  public static final StorageClause EMPTY =
      new StorageClause(Optional.empty(), Optional.empty(), List.of(), List.of());

  /** The text after {@code at}. */
  public record Location(String path, Span span) {}

  /** {@code name: value}. */
  public record Option(Name name, Expression.Literal value) {}
}
