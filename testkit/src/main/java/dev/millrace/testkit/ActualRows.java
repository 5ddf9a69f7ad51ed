package dev.millrace.testkit;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.DoubleMath;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * Rows that a test got, and their comparison with those that it expects.
 *
 * @param title what messages call them
 * @param columnsAreOrdered false where the planner chose their order
 */
record ActualRows(
    String title,
    List<Column> columns,
    boolean columnsAreOrdered,
    List<List<@Nullable Object>> rows) {
  private static final double TOLERANCE = 1e-9;
  private static final int MOST_SHOWN = 20;

  static ActualRows of(Class<? extends Row> type, List<Row> rows) {
    return new ActualRows(
        type.getSimpleName(),
        Row.create(type).columns(),
        false,
        rows.stream().filter(type::isInstance).map(Row::toList).toList());
  }

  void assertAre(String expectedCsv, boolean inOrder) {
    String header = expectedCsv.lines().findFirst().orElse("");
    if (!comparable(header).equals(comparable(Csv.header(columns)))) {
      throw new AssertionFailedError(
          title
              + " has other columns\n  expected: "
              + header
              + "\n    actual: "
              + Csv.header(columns),
          header,
          Csv.header(columns));
    }
    List<List<@Nullable Object>> expected = Csv.read(columns, expectedCsv);
    assertAre(expected, "expected");
    for (int i = 0; inOrder && i < rows.size(); i++) {
      if (!alike(expected.get(i), rows.get(i))) {
        throw failure(
            "has the expected rows in another order, from row "
                + (i + 1)
                + "\n  expected: "
                + Csv.line(columns, expected.get(i))
                + "\n    actual: "
                + Csv.line(columns, rows.get(i)),
            expected);
      }
    }
  }

  private List<String> comparable(String header) {
    Stream<String> names =
        Stream.of(header.replaceAll("[\\s\"]", "").toLowerCase(Locale.ROOT).split(",", -1));
    return (columnsAreOrdered ? names : names.sorted()).toList();
  }

  /** Compares in any order, counting duplicates. */
  void assertAre(List<List<@Nullable Object>> expected, String source) {
    List<List<@Nullable Object>> missing = without(expected, rows);
    List<List<@Nullable Object>> surplus = without(rows, expected);
    missing.removeIf(row -> removeOneAlike(surplus, row));
    if (!missing.isEmpty() || !surplus.isEmpty()) {
      throw failure(
          "differs from the rows "
              + source
              + " (- missing, + unexpected)\n    "
              + Csv.header(columns)
              + marked("-", missing)
              + marked("+", surplus),
          expected);
    }
  }

  private static List<List<@Nullable Object>> without(
      List<List<@Nullable Object>> these, List<List<@Nullable Object>> those) {
    Multiset<List<@Nullable Object>> unmatched = HashMultiset.create(those);
    List<List<@Nullable Object>> rest = new ArrayList<>(these);
    rest.removeIf(unmatched::remove);
    return rest;
  }

  private static boolean removeOneAlike(
      List<List<@Nullable Object>> among, List<@Nullable Object> row) {
    return among.stream()
        .filter(other -> alike(row, other))
        .findFirst()
        .map(among::remove)
        .orElse(false);
  }

  /** Doubles may differ in their last digits, which depend on the order of addition. */
  private static boolean alike(List<@Nullable Object> a, List<@Nullable Object> b) {
    return IntStream.range(0, a.size())
        .allMatch(
            i ->
                (a.get(i) instanceof Double x && b.get(i) instanceof Double y && Double.isFinite(x))
                    ? DoubleMath.fuzzyEquals(x, y, TOLERANCE * Math.abs(x))
                    : Objects.equals(a.get(i), b.get(i)));
  }

  private String marked(String sign, List<List<@Nullable Object>> some) {
    String shown =
        some.stream()
            .limit(MOST_SHOWN)
            .map(row -> "\n  " + sign + " " + Csv.line(columns, row))
            .collect(Collectors.joining());
    int more = some.size() - MOST_SHOWN;
    return more > 0 ? shown + "\n  " + sign + " ... and " + more + " more" : shown;
  }

  private AssertionFailedError failure(String difference, List<List<@Nullable Object>> expected) {
    return new AssertionFailedError(title + " " + difference, text(expected), text(rows));
  }

  private String text(List<List<@Nullable Object>> all) {
    return all.stream().map(row -> Csv.line(columns, row)).collect(Collectors.joining("\n"));
  }
}
