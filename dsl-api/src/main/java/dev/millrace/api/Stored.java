package dev.millrace.api;

import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.StorageClause;
import java.util.List;
import java.util.Optional;

/**
 * The name and storage of a table or an output.
 *
 * @param pathParameters those that the path names
 */
record Stored(Name name, StorageClause clause, List<Param<?>> pathParameters) {
  static Stored named(String name) {
    return new Stored(new Assembly().name(name), StorageClause.EMPTY, List.of());
  }

  Stored at(String path, Param<?>[] parameters) {
    StorageClause.Location location = new StorageClause.Location(path, new Assembly().span());
    return new Stored(
        name,
        new StorageClause(
            Optional.of(location), clause.format(), clause.options(), clause.partitionColumns()),
        List.of(parameters));
  }

  Stored format(Format format) {
    return new Stored(name, format.appliedTo(clause), pathParameters);
  }

  Stored partitionedBy(Column<?>[] columns) {
    Assembly call = new Assembly();
    List<Name> names = call.some(columns, column -> call.name(column.name()));
    return new Stored(
        name,
        new StorageClause(clause.location(), clause.format(), clause.options(), names),
        pathParameters);
  }

  void declareParameters(Assembly call) {
    pathParameters.forEach(parameter -> call.include(parameter.footprint()));
  }
}
