package dev.millrace.testkit;

import dev.millrace.launcher.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.opentest4j.AssertionFailedError;

/**
 * What a pipeline wrote. Expected rows are CSV whose header lists the output's columns in order.
 * They are compared by value, doubles to nine digits.
 */
public final class Outputs {
  private static final String RESULT = "result";

  private final Map<Strategy, RunResult> runs;
  private final Set<String> names;

  private Outputs(Map<Strategy, RunResult> runs, Set<String> names) {
    this.runs = runs;
    this.names = names;
  }

  /** Asserts that every run has the rows of the first. */
  static Outputs agreeing(Map<Strategy, RunResult> runs, Set<String> names) {
    Outputs outputs = new Outputs(runs, names);
    Map.Entry<Strategy, RunResult> first = runs.entrySet().iterator().next();
    for (String name : names) {
      outputs
          .eachRunOf(name)
          .forEach(
              rows -> rows.assertAre(first.getValue().values(name), "under " + first.getKey()));
    }
    return outputs;
  }

  /** Asserts that {@code result} has these rows, in any order. */
  public Outputs assertRows(String expectedCsv) {
    return assertRows(RESULT, expectedCsv);
  }

  /** Asserts that an output has these rows, in any order. */
  public Outputs assertRows(String output, String expectedCsv) {
    eachRunOf(output).forEach(rows -> rows.assertAre(expectedCsv, false));
    return this;
  }

  /** Asserts that {@code result} has these rows, in this order. */
  public Outputs assertRowsInOrder(String expectedCsv) {
    return assertRowsInOrder(RESULT, expectedCsv);
  }

  /** Asserts that an output has these rows, in this order. */
  public Outputs assertRowsInOrder(String output, String expectedCsv) {
    eachRunOf(output).forEach(rows -> rows.assertAre(expectedCsv, true));
    return this;
  }

  /** Returns one run's metrics and rows, for other assertions. */
  public RunResult under(Strategy strategy) {
    RunResult run = runs.get(strategy);
    if (run == null) {
      throw new IllegalArgumentException("the pipeline ran only under " + runs.keySet());
    }
    return run;
  }

  private List<ActualRows> eachRunOf(String output) {
    if (!names.contains(output)) {
      throw new AssertionFailedError(
          "there is no output named '" + output + "'; the outputs are " + String.join(", ", names));
    }
    List<ActualRows> all = new ArrayList<>();
    runs.forEach(
        (strategy, run) -> {
          String title =
              "'" + output + "'" + (strategy == Strategy.PLANNED ? "" : " under " + strategy);
          all.add(new ActualRows(title, run.columns(output), true, run.values(output)));
        });
    return all;
  }
}
