package dev.millrace.launcher.differential;

import java.util.List;
import java.util.stream.Collectors;

/** An expression in both languages. */
record Term(Kind kind, String pipe, String sql) {
  static Term column(String name, Kind kind) {
    return new Term(kind, name, name);
  }

  static String pipe(List<Term> terms) {
    return terms.stream().map(Term::pipe).collect(Collectors.joining(", "));
  }

  static String sql(List<Term> terms) {
    return terms.stream().map(Term::sql).collect(Collectors.joining(", "));
  }

  /** Returns the item of a list that gives this expression a column's name. */
  Term as(Term column) {
    return new Term(kind, column.pipe + " = " + pipe, kind.typed(sql) + " as " + column.sql);
  }
}
