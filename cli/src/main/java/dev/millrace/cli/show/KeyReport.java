package dev.millrace.cli.show;

import dev.millrace.launcher.build.Planning;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Table;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.planner.tree.Plans;
import dev.millrace.runtime.job.metrics.Counts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Describes the columns of each table, and says which of them the pipeline uses as keys. */
public final class KeyReport {
  private static final int VALUES_SHOWN = 3;
  private static final List<String> TITLES =
      List.of("column", "key of", "distinct", "null", "most frequent");

  private final Map<Symbol, Set<String>> uses = new HashMap<>();
  private final Map<Symbol, Set<Symbol>> origins = new HashMap<>();
  private final List<Plan> steps;

  private KeyReport(Program program) {
    steps = Planning.steps(program);
    steps.forEach(this::noteOrigins);
    steps.forEach(this::noteKeys);
  }

  /** Returns the report's text. */
  public static String of(Program program, Statistics statistics) throws IOException {
    KeyReport report = new KeyReport(program);
    StringBuilder text = new StringBuilder();
    for (Table table : program.tables()) {
      report.describe(
          table,
          Objects.requireNonNull(statistics.tables().get(table.name())),
          text.append(text.isEmpty() ? "" : "\n"));
    }
    return text.toString();
  }

  private void noteOrigins(Plan step) {
    if (step instanceof Plan.Derive derive) {
      derive.assignments().forEach(this::noteOrigin);
    } else if (step instanceof Plan.Use use) {
      use.columns().forEach(this::noteOrigin);
    } else if (step instanceof Plan.Union union) {
      for (int index = 0; index < union.columns().size(); index++) {
        int column = index;
        origins.put(
            union.columns().get(column),
            union.branches().stream()
                .map(branch -> branch.columns().get(column))
                .collect(Collectors.toSet()));
      }
    }
  }

  private void noteOrigin(Assignment assignment) {
    origins.put(assignment.target(), Exprs.symbols(assignment.value()));
  }

  private void noteKeys(Plan step) {
    if (step instanceof Plan.Join join) {
      join.keys()
          .forEach(
              key -> List.of(key.left(), key.right()).forEach(column -> noteUse(column, "join")));
    }
    Plans.groupKey(step).ifPresent(key -> key.forEach(column -> noteUse(column, "group")));
  }

  private void noteUse(Symbol column, String use) {
    if (uses.computeIfAbsent(column, unused -> new TreeSet<>()).add(use)) {
      origins.getOrDefault(column, Set.of()).forEach(origin -> noteUse(origin, use));
    }
  }

  private String usesOf(Table table, String column) {
    Set<String> found = new TreeSet<>();
    for (Plan step : steps) {
      if (step instanceof Plan.Scan scan && scan.table().name().equals(table.name())) {
        scan.columns().stream()
            .filter(symbol -> symbol.name().equals(column))
            .forEach(symbol -> found.addAll(uses.getOrDefault(symbol, Set.of())));
      }
    }
    return String.join(", ", found);
  }

  private void describe(Table table, TableStatistics measured, StringBuilder text)
      throws IOException {
    text.append(
        Terminal.oneLine(table.name())
            + ": "
            + Counts.of(measured.rows(), "row")
            + " in "
            + Counts.of(measured.bytes(), "byte")
            + "\n");
    AlignedTable columns = new AlignedTable(text, TITLES, List.of(false, false, true, true, false));
    for (Map.Entry<String, ColumnStatistics> entry : measured.columns().entrySet()) {
      ColumnStatistics column = entry.getValue();
      String frequent =
          column.frequent().entrySet().stream()
              .limit(VALUES_SHOWN)
              .map(value -> "\"" + value.getKey() + "\" " + percent(value.getValue()))
              .collect(Collectors.joining(", "));
      columns.add(
          List.of(
              entry.getKey(),
              usesOf(table, entry.getKey()),
              String.format(Locale.ROOT, "%,d", column.distinct()),
              percent(column.nullShare()),
              frequent));
    }
    columns.finish();
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
