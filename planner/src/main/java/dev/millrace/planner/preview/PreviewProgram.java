package dev.millrace.planner.preview;

import dev.millrace.dsl.LargeStack;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Storage;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Renaming;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A program that shows the stages of another. It is planned and compiled like any other.
 *
 * @param program has one output for each stage, which may hold more rows than were asked for
 * @param stages the stages that an output of the original depends on
 * @param lookedUp the tables that joins search for matches, so that skipping a row changes others
 */
public record PreviewProgram(Program program, List<Program.Output> stages, Set<String> lookedUp) {
  /**
   * Returns the preview of a program, given the stages that its checker told of.
   *
   * @param rows how many are wanted of each stage
   * @param keptRows the most that a join, a window or a grouping passes on
   */
  public static PreviewProgram of(
      Program original, List<Program.Output> stages, int rows, long keptRows) {
    return LargeStack.call(() -> rewrite(original, stages, rows, keptRows));
  }

  private static PreviewProgram rewrite(
      Program original, List<Program.Output> stages, int rows, long keptRows) {
    Forest forest = new Forest(original);
    Lookups lookups = new Lookups(forest);
    Narrowing narrowing = new Narrowing(forest, lookups, keptRows);
    List<Program.Output> shown = new ArrayList<>();
    List<Program.Output> outputs = new ArrayList<>();
    for (Program.Output stage : stages) {
      Optional<Plan> narrowed = narrowing.resultOf(stage.plan());
      if (narrowed.isPresent()) {
        // Writing few rows as they come takes no shuffle, and so no job of its own.
        boolean whole = narrowing.isFew(narrowed.get()) && stage.order().isEmpty();
        Plan plan = whole ? narrowed.get() : Narrowing.first(rows, narrowed.get(), stage.order());
        outputs.add(Renaming.fresh(forest.symbols()).of(output(shown.size(), stage, plan)));
        shown.add(stage);
      }
    }
    Program program =
        new Program(
            original.file(),
            original.parameters(),
            original.tables(),
            narrowing.lets(),
            outputs,
            forest.symbols().nextId());
    return new PreviewProgram(program, shown, lookups.tables());
  }

  /** The columns are numbered, since those of a stage may share a name. */
  private static Program.Output output(int number, Program.Output stage, Plan plan) {
    List<Program.OutputColumn> columns = new ArrayList<>();
    for (Program.OutputColumn column : stage.columns()) {
      columns.add(new Program.OutputColumn("c" + columns.size(), column.symbol()));
    }
    return new Program.Output(
        "stage " + number, plan, columns, stage.order(), Storage.UNSTATED, stage.origin());
  }
}
