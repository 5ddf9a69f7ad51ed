package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Statement;
import java.util.Optional;

/**
 * A column, by name. In a {@link Table} it also declares its type; anywhere else it reads whichever
 * column has that name at that step.
 */
public final class Column<T> extends Expr<T> implements Item {
  private final String name;
  private final Optional<DataType<T>> type;

  Column(Optional<String> source, String name, Optional<DataType<T>> type, Assembly call) {
    super(
        use ->
            new Expression.ColumnName(source.map(s -> new Name(s, use)), new Name(name, use), use),
        call);
    this.name = call.name(name).text();
    this.type = type;
  }

  /** The column's name. */
  public String name() {
    return name;
  }

  /** Returns {@code source.column}: this column of a named table, let or alias. */
  public Column<T> of(Dataset source) {
    Assembly call = new Assembly();
    return new Column<>(Optional.of(source.qualifier(call).text()), name, type, call);
  }

  Statement.ColumnDefinition definition(Assembly call) {
    DataType<T> declared =
        type.orElseThrow(
            () ->
                call.error(
                    "the column '" + name + "' has no type to declare",
                    "use longColumn, decimalColumn or the like"));
    return new Statement.ColumnDefinition(call.name(name), declared.syntaxAt(call.span()));
  }
}
