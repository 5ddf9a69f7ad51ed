package dev.millrace.launcher.differential;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** DuckDB, which computes each stage into a table of its own as the pipeline is made up. */
final class Oracle implements AutoCloseable {
  /** The stage failed in DuckDB too, as on an overflow, or gave too many rows. Make up another. */
  static final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unusable(String reason) {
      super(reason);
    }
  }

  private static final int MOST_ROWS = 3000;
  private static final Pattern BAD_VALUE = Pattern.compile("(Out of Range|Conversion) Error");

  private final Connection connection;
  private final StringBuilder history = new StringBuilder();
  private int tables;

  Oracle() throws SQLException {
    connection = DriverManager.getConnection("jdbc:duckdb:");
    execute("set threads = 1; set autoinstall_known_extensions = false");
    execute("set default_null_order = 'nulls_last'");
  }

  /** Adds a stage, given as text and as a query in which {@code INPUT} is the relation so far. */
  Relation then(Relation input, String stage, String query, List<Term> columns) {
    String table = "step" + ++tables;
    execute(
        "create table %s as from (%s) limit %d"
            .formatted(table, query.replace("INPUT", input.table()), MOST_ROWS + 1));
    int rows = ((Number) rows("select count(*) from " + table).get(0).get(0)).intValue();
    if (rows > MOST_ROWS) {
      throw new Unusable("too many rows");
    }
    List<Term> keys = input.keys().stream().filter(columns::contains).toList();
    return new Relation(input.pipe() + "\n| " + stage, table, rows, columns, keys);
  }

  void execute(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
      history.append(sql).append(";\n");
    } catch (SQLException e) {
      if (BAD_VALUE.matcher(e.getMessage()).find()) {
        throw new Unusable(e.getMessage());
      }
      throw new IllegalStateException(sql, e);
    }
  }

  List<List<Object>> rows(String query) {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      List<List<Object>> rows = new ArrayList<>();
      int width = result.getMetaData().getColumnCount();
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int column = 1; column <= width; column++) {
          row.add(result.getObject(column));
        }
        rows.add(row);
      }
      return rows;
    } catch (SQLException e) {
      throw new IllegalStateException(query, e);
    }
  }

  /** The statements so far, to repeat in DuckDB's shell. */
  String history() {
    return history.toString();
  }

  static String quote(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
