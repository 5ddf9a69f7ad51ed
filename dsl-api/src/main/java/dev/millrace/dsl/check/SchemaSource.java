package dev.millrace.dsl.check;

import dev.millrace.plan.Parameter;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import java.util.List;
import java.util.Optional;

/** Finds the columns of a table that does not declare them. */
@FunctionalInterface
public interface SchemaSource {
  /** For builds, which see no data. */
  SchemaSource NONE = (table, storage) -> Optional.empty();

  /**
   * Returns the table's columns, its partition columns included, or nothing if no data is known for
   * it. It is asked at most once per table, and what it throws reaches the compiler's caller.
   */
  Optional<List<Table.Field>> columnsOf(String table, Storage storage);

  /** What there is to say of the columns found so far, which may explain an error. */
  default List<String> warnings() {
    return List.of();
  }

  /** Hears of each parameter before any table is asked for, since a path may hold its value. */
  default void parameterDeclared(Parameter parameter) {}
}
