package dev.millrace.maven;

import dev.millrace.codegen.CodeGenerator;
import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.explain.Explain;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sources and plans of a set of pipelines, and the errors of all those that are wrong. */
final class Generation {
  /** The work on one pipeline. */
  interface Step {
    void run() throws IOException;
  }

  private final Map<String, String> files = new TreeMap<>();
  private final Map<String, String> originByDriver = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<String> errors = new ArrayList<>();

  /** Runs a step, keeping its error for {@link #files}. */
  void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (CompileException | MillraceException | BuildFailure e) {
      errors.add(String.valueOf(e.getMessage()));
    }
  }

  /**
   * Plans a program and generates its code.
   *
   * @param origin what messages call the pipeline
   * @return the qualified name of the driver
   */
  String add(
      String origin, Program program, Statistics statistics, String packageName, String name) {
    JobGraph graph =
        LargeStack.call(() -> Planner.plan(program, statistics, PlannerSettings.DEFAULT));
    GeneratedCode code = CodeGenerator.generate(graph, packageName, name);
    String other = originByDriver.putIfAbsent(code.driverClass(), origin);
    if (other != null) {
      throw new BuildFailure(
          other + " and " + origin + " would both become " + code.driverClass() + "; rename one");
    }
    files.putAll(code.sources());
    files.put(
        code.driverClass().replace('.', '/') + GeneratedFolder.PLAN_SUFFIX,
        LargeStack.call(() -> Explain.text(graph)));
    return code.driverClass();
  }

  /** Returns the text of each file by its path, or fails with every error. */
  Map<String, String> files() {
    if (!errors.isEmpty()) {
      throw new BuildFailure(String.join("\n", errors));
    }
    return files;
  }
}
