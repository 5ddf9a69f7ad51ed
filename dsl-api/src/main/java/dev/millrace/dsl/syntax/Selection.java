package dev.millrace.dsl.syntax;

import java.util.Optional;

/** An entry in the list of a {@code select}. */
public sealed interface Selection {
  /** {@code source.*}. */
  record AllOf(Name source) implements Selection {}

  /** {@code name = value}, or a column under the name that it already has. */
  record Item(Optional<Name> name, Expression value) implements Selection {
    /** The name given, or else that of the column. */
    public Name label() {
      return name.orElseGet(() -> ((Expression.ColumnName) value).name());
    }
  }
}
