package dev.millrace.planner.cut;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Titles;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Brings a plan's rows into mappers, from its table or from the job that had to compute them. */
record MapSide(JobCutter cutter, JobDraft job, List<Reading> readings) {
  Flows read(Plan plan, Set<Symbol> needed) {
    if (cutter.isStored(plan) || cutter.sharing().needsReducer(plan)) {
      return readStored(plan, needed);
    } else if (plan instanceof Plan.Scan scan) {
      return open(new Dataset.Input(scan.table()), scan.columns(), Symbol::name, scan.origin());
    } else if (plan instanceof Plan.Use use) {
      JobCutter.Stored let = cutter.storeLet(use.let());
      Map<Symbol, Symbol> inLet = new HashMap<>();
      use.columns()
          .forEach(column -> inLet.put(column.target(), ((Expr.Ref) column.value()).symbol()));
      return open(
          let.dataset(),
          Columns.definedBy(use),
          column -> let.row().nameOf(Objects.requireNonNull(inLet.get(column))),
          use.origin());
    } else if (plan instanceof Plan.Union union) {
      return readBranches(union);
    }
    Plan input = Plans.mainInput(plan);
    Flows rows = read(input, Columns.neededFrom(input, plan, needed));
    return rows.add(new RowSteps(cutter, job).of(plan, needed));
  }

  /** Reads the plan's rows from one dataset, which another job writes. */
  Flows readStored(Plan plan, Set<Symbol> needed) {
    JobCutter.Stored rows = cutter.store(plan, needed, Titles.of(plan));
    return open(rows.dataset(), needed, rows.row()::nameOf, plan.origin());
  }

  /** Has the reducer that computes the plan, if one does, pass its rows through this sink too. */
  void thinEarly(Plan plan, Step.Fill fill, Function<Step.Fill, Step.Sink> sink) {
    if (cutter.sharing().needsReducer(plan)) {
      RowLayout row = fill.row();
      RowLayout written =
          new RowLayout(
              Titles.of(plan), row.goal(), RowLayout.Role.WRITTEN, row.fields(), row.folds());
      cutter.store(plan, new Step.Fill(written, fill.computed()), sink);
    }
  }

  /**
   * Reads the states that an earlier job has made of the plan's rows, into this layout's columns.
   */
  Flows readStates(Plan plan, RowLayout row) {
    List<Symbol> columns = row.fields().stream().map(RowLayout.Field::symbol).toList();
    return open(cutter.storedRows(plan).dataset(), columns, row::nameOf, plan.origin());
  }

  private Flows readBranches(Plan.Union union) {
    Flows rows = new Flows();
    for (Plan.Branch branch : union.branches()) {
      List<Assignment> names =
          IntStream.range(0, union.columns().size())
              .mapToObj(
                  index ->
                      new Assignment(union.columns().get(index), branch.columns().get(index).ref()))
              .toList();
      rows.include(
          read(branch.input(), new LinkedHashSet<>(branch.columns()))
              .compute(names, union.origin()));
    }
    return rows;
  }

  private Flows open(
      Dataset source, Collection<Symbol> symbols, Function<Symbol, String> nameOf, Origin origin) {
    Map<Symbol, String> columns = new LinkedHashMap<>();
    symbols.forEach(symbol -> columns.put(symbol, nameOf.apply(symbol)));
    Flows rows = new Flows();
    readings.add(new Reading(source, columns, rows.open(), origin));
    return rows;
  }
}
