package dev.millrace.launcher.differential;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares what a pipeline wrote, as DuckDB reads it, with what DuckDB computed. */
record Answers(Oracle oracle) {
  private static final double TOLERANCE = 1e-9;
  private static final int SHOWN = 5;

  void check(RandomScript.Output output, Path folder) {
    Relation rows = output.rows();
    String written = read(rows, folder);
    String expected = rows.table() + Terms.clause("order by", Term.sql(output.order()));
    String label = output.name() + " = " + rows.pipe();

    List<List<Object>> unexpected = fetch(rows.columns(), written);
    List<List<Object>> missing = fetch(rows.columns(), expected);
    cancelMatches(rows, missing, unexpected);
    if (!missing.isEmpty() || !unexpected.isEmpty()) {
      throw new AssertionError(
          "%s%nof %d rows of (%s), %d are missing: %s%nand %d are unexpected: %s"
              .formatted(
                  label,
                  rows.rows(),
                  Term.pipe(rows.columns()),
                  missing.size(),
                  Iterables.limit(missing, SHOWN),
                  unexpected.size(),
                  Iterables.limit(unexpected, SHOWN)));
    }
    List<Term> keys =
        rows.columns().stream()
            .filter(
                c -> output.order().stream().anyMatch(key -> key.sql().startsWith(c.sql() + " ")))
            .toList();
    if (!keys.isEmpty()) {
      assertThat(fetch(keys, written))
          .as("the order of %s", label)
          .isEqualTo(fetch(keys, expected));
    }
  }

  private static String read(Relation rows, Path folder) {
    String columns =
        rows.columns().stream().map(c -> c.sql() + ": 'varchar'").collect(Collectors.joining(", "));
    return ("read_csv(%s, header = true, auto_detect = false, allow_quoted_nulls = false,"
            + " delim = ',', quote = '\"', escape = '\"', new_line = '\\n', columns = {%s})")
        .formatted(Oracle.quote(folder.resolve("part-*")), columns);
  }

  private List<List<Object>> fetch(List<Term> columns, String source) {
    String list = columns.stream().map(Answers::comparable).collect(Collectors.joining(", "));
    List<List<Object>> rows = oracle.rows("select " + list + " from (from " + source + ")");
    // The two zeros are one key, and either may stand for it.
    rows.forEach(
        row ->
            row.replaceAll(cell -> cell instanceof Double number ? (Object) (number + 0.0) : cell));
    return rows;
  }

  private static String comparable(Term column) {
    String typed = column.kind().typed(column.sql());
    return column.kind() == Kind.DOUBLE || column.kind() == Kind.APPROXIMATE
        ? typed
        : typed + "::varchar";
  }

  /** Takes from both lists the rows that they share. */
  private static void cancelMatches(
      Relation shape, List<List<Object>> left, List<List<Object>> right) {
    Map<List<Object>, List<List<Object>>> open = new LinkedHashMap<>();
    right.forEach(
        row -> open.computeIfAbsent(exactPart(shape, row), key -> new ArrayList<>()).add(row));
    left.removeIf(row -> removeClose(open.getOrDefault(exactPart(shape, row), List.of()), row));
    right.clear();
    open.values().forEach(right::addAll);
  }

  private static List<Object> exactPart(Relation shape, List<Object> row) {
    return IntStream.range(0, row.size())
        .filter(index -> shape.columns().get(index).kind() != Kind.APPROXIMATE)
        .mapToObj(row::get)
        .toList();
  }

  private static boolean removeClose(List<List<Object>> candidates, List<Object> row) {
    for (int index = 0; index < candidates.size(); index++) {
      if (Streams.zip(candidates.get(index).stream(), row.stream(), Answers::isClose)
          .allMatch(close -> close)) {
        candidates.remove(index);
        return true;
      }
    }
    return false;
  }

  private static boolean isClose(Object left, Object right) {
    return Objects.equals(left, right)
        || (left instanceof Double a
            && right instanceof Double b
            && Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a)));
  }
}
