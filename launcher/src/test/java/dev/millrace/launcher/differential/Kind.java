package dev.millrace.launcher.differential;

import com.google.common.collect.ImmutableList;
import java.util.EnumSet;
import java.util.List;

/** The kinds of value that the generator tells apart. */
enum Kind {
  BOOLEAN("boolean", "true", "false"),
  INTEGER("bigint", "0", "1", "2", "7", "(-3)", "40"),
  DECIMAL("decimal(38,8)", "0.5", "2.50", "(-0.25)", "7.000"),
  DOUBLE("double", "0e0", "25e-1", "(-1e0)"),
  TEXT("varchar", "'a'", "''", "'b'", "'赵敏'", "' '", "'a_'"),
  DATE("date", "date '2024-02-29'", "date '1969-12-31'"),
  TIMESTAMP("timestamp", "timestamp '2024-02-29 12:00:00'"),
  /** A double whose last digits depend on the order of the rows. Nothing is computed from it. */
  APPROXIMATE("double");

  static final List<Kind> EXACT = List.copyOf(EnumSet.range(BOOLEAN, TIMESTAMP));

  private final String sqlType;
  private final ImmutableList<String> literals;

  Kind(String sqlType, String... literals) {
    this.sqlType = sqlType;
    this.literals = ImmutableList.copyOf(literals);
  }

  /** Constants that both languages spell alike. */
  List<String> literals() {
    return literals;
  }

  /** Keeps DuckDB from choosing a narrower or wider type than a pipeline has. */
  String typed(String sql) {
    return "(" + sql + ")::" + sqlType;
  }
}
