package dev.millrace.api;

import dev.millrace.dsl.syntax.Statement;

/** Where and how rows are written; see {@link Pipelines#output}. */
public final class Output {
  private final Stored stored;

  Output(Stored stored) {
    this.stored = stored;
  }

  /** The output's name. */
  public String name() {
    return stored.name().text();
  }

  /**
   * Sets the folder to write when a run gives none.
   *
   * @param parameters those that the path holds as <code>${name}</code>
   */
  public Output at(String path, Param<?>... parameters) {
    return new Output(stored.at(path, parameters));
  }

  /** Sets the format, which is otherwise CSV. */
  public Output format(Format format) {
    return new Output(stored.format(format));
  }

  /** Writes the rows into Hive's {@code name=value} folders. */
  public Output partitionedBy(Column<?>... columns) {
    return new Output(stored.partitionedBy(columns));
  }

  Statement.Write syntax(Assembly call) {
    stored.declareParameters(call);
    return new Statement.Write(call.name(name()), stored.clause(), call.span());
  }
}
