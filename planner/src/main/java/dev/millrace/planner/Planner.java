package dev.millrace.planner;

import dev.millrace.dsl.LargeStack;
import dev.millrace.plan.Program;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimator;
import dev.millrace.planner.cut.JobCutter;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.rewrite.Rewriter;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.tree.Forest;

/** Plans a program: rewrites its steps, then cuts them into jobs. */
public final class Planner {
  private Planner() {}

  /** Returns the jobs that compute the program's outputs. Equal arguments give equal jobs. */
  public static JobGraph plan(Program program, Statistics statistics, PlannerSettings settings) {
    return LargeStack.call(() -> planHere(program, statistics, settings));
  }

  private static JobGraph planHere(
      Program program, Statistics statistics, PlannerSettings settings) {
    Forest forest = new Forest(program);
    CostModel costs =
        new CostModel(new Estimator(statistics, forest), settings.broadcastMaxBytes());
    Rewriter.rewrite(forest, costs);
    return new JobGraph(program, JobCutter.cut(forest, costs));
  }
}
