package dev.millrace.launcher.differential;

import java.util.List;

/**
 * A pipeline so far, and its rows as DuckDB computed them.
 *
 * @param table the DuckDB table that holds the rows
 * @param keys what the last steps grouped or joined on, which later ones are likely to use again
 */
record Relation(String pipe, String table, int rows, List<Term> columns, List<Term> keys) {
  /** The columns that expressions may use. */
  List<Term> exact() {
    return columns.stream().filter(column -> column.kind() != Kind.APPROXIMATE).toList();
  }

  Relation withKeys(List<Term> keys) {
    return new Relation(pipe, table, rows, columns, keys);
  }

  Relation withPipe(String pipe) {
    return new Relation(pipe, table, rows, columns, keys);
  }
}
