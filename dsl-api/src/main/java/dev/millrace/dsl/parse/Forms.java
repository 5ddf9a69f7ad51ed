package dev.millrace.dsl.parse;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.Optional;

/** The form of each statement and stage, for syntax errors that have no more particular hint. */
final class Forms {
  private static final String STORAGE = " [at \"path\"] [format] [partitioned by column, ...]";

  /** By the word that opens each statement. */
  static final Map<String, String> STATEMENTS =
      ImmutableMap.<String, String>builder()
          .put("from", "from source [as alias] | stage | ...")
          .put("join", "join [kind] source source on keys [using strategy] | stage | ...")
          .put("let", "let name = from source | stage | ...")
          .put("table", "table name(column: type, ...)" + STORAGE)
          .put("param", "param name: type [= literal]")
          .put("function", "function name(type, ...): type = com.acme.Owner.method")
          .buildOrThrow();

  /** By the word that opens each stage. */
  static final Map<String, String> STAGES =
      ImmutableMap.<String, String>builder()
          .put("filter", "filter condition")
          .put("select", "select column, name = value, ...")
          .put("derive", "derive name = value, ...")
          .put("drop", "drop column, ...")
          .put("rename", "rename new = old, ...")
          .put("join", "join [left|right|full|semi|anti] source on keys [using strategy]")
          .put("aggregate", "aggregate name = sum(column), ... [per key, name = value, ...]")
          .put("window", "window name = rank(), ... [per key, ...] [by key, ...] [rows a..b]")
          .put("topN", "topN count [per key, ...] by key [asc|desc], ... [with ties]")
          .put("sort", "sort by key [asc|desc] [nulls first|last], ...")
          .put("limit", "limit count")
          .put("distinct", "distinct")
          .put("union", "union source")
          .put("explode", "explode name = split(value, regex)")
          .put("write", "write name" + STORAGE)
          .buildOrThrow();

  private Forms() {}

  /** Finds a form by its first word, in any letter case. */
  static Optional<String> find(Map<String, String> forms, String word) {
    return forms.entrySet().stream()
        .filter(form -> form.getKey().equalsIgnoreCase(word))
        .map(Map.Entry::getValue)
        .findAny();
  }
}
