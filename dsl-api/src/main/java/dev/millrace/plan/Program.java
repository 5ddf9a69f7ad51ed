package dev.millrace.plan;

import java.util.List;

/**
 * A checked pipeline file.
 *
 * @param file the source's name, without folders
 * @param tables those that a step reads
 * @param lets in order of definition, so each reads only earlier ones
 * @param nextSymbolId above the id of every symbol in the program
 */
public record Program(
    String file,
    List<Parameter> parameters,
    List<Table> tables,
    List<Let> lets,
    List<Output> outputs,
    int nextSymbolId) {
  /** Rows that {@link Plan.Use} nodes read by name. */
  public record Let(String name, Plan plan) {}

  /**
   * Rows to write.
   *
   * @param order the order of the rows across all parts; empty for none
   */
  public record Output(
      String name,
      Plan plan,
      List<OutputColumn> columns,
      List<SortKey> order,
      Storage storage,
      Origin origin) {}

  /** A written column. */
  public record OutputColumn(String name, Symbol symbol) {}
}
