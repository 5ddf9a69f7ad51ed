package dev.millrace.api;

import dev.millrace.dsl.syntax.Statement;
import java.util.List;

/** An input; see {@link Pipelines#table}. */
public final class Table extends Dataset {
  private final Stored stored;
  private final List<Statement.ColumnDefinition> columns;

  Table(Stored stored, List<Statement.ColumnDefinition> columns) {
    super(reference(stored.name()), declaration(stored, columns));
    this.stored = stored;
    this.columns = columns;
  }

  private static Assembly.Footprint declaration(
      Stored stored, List<Statement.ColumnDefinition> columns) {
    Assembly call = new Assembly();
    stored.declareParameters(call);
    call.declare(
        new Statement.Input(stored.name(), columns, stored.clause(), stored.name().span()));
    return call.footprint();
  }

  /** The table's name. */
  public String name() {
    return stored.name().text();
  }

  /**
   * Sets the file, folder or glob to read when a run gives none.
   *
   * @param parameters those that the path holds as <code>${name}</code>
   */
  public Table at(String path, Param<?>... parameters) {
    return new Table(stored.at(path, parameters), columns);
  }

  /** Sets the format, which otherwise follows from the files. */
  public Table format(Format format) {
    return new Table(stored.format(format), columns);
  }

  /** Names the columns whose values are in Hive's {@code name=value} folders. */
  public Table partitionedBy(Column<?>... partitionColumns) {
    return new Table(stored.partitionedBy(partitionColumns), columns);
  }
}
