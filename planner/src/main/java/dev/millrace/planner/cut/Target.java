package dev.millrace.planner.cut;

import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Titles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Rows that a job is to write, in this order if there is one.
 *
 * @param sink makes the step that takes the filled rows
 */
record Target(
    String title,
    Plan plan,
    List<SortKey> order,
    Step.Fill fill,
    Function<Step.Fill, Step.Sink> sink,
    Dataset dataset,
    Origin origin) {
  private static final String UNNAMED = "result";

  static Target of(Program.Output output) {
    List<RowLayout.Field> fields =
        output.columns().stream()
            .map(column -> new RowLayout.Field(column.name(), column.symbol()))
            .toList();
    String title = output.name().equals(UNNAMED) ? Titles.of(output.plan()) : output.name();
    RowLayout row = new RowLayout(output.name(), title, RowLayout.Role.WRITTEN, fields, List.of());
    return new Target(
        title,
        output.plan(),
        output.order(),
        new Step.Fill(row, Map.of()),
        fill -> new Step.Write(fill, output.origin()),
        new Dataset.Output(output.name()),
        output.origin());
  }

  RowLayout row() {
    return fill.row();
  }

  Set<Symbol> columns() {
    return fill.reads();
  }
}
