package dev.millrace.launcher.build;

import dev.millrace.dsl.LargeStack;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.tree.Plans;
import dev.millrace.runtime.job.RunSettings;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Plans a program with its data at hand. */
public final class Planning {
  private Planning() {}

  /** Returns the jobs. Only joins leave a choice that is worth sampling the tables for. */
  public static JobGraph plan(Program program, InputCatalog catalog, Configuration conf) {
    boolean joins = steps(program).stream().anyMatch(Plan.Join.class::isInstance);
    return plan(program, joins ? catalog.estimate(program) : Statistics.NONE, conf);
  }

  /** Returns the jobs, with estimates for the tables that have statistics. */
  public static JobGraph plan(Program program, Statistics statistics, Configuration conf) {
    PlannerSettings settings = new PlannerSettings(RunSettings.broadcastMaxBytes(conf));
    return LargeStack.call(() -> Planner.plan(program, statistics, settings));
  }

  /** Returns every step of a program. */
  public static List<Plan> steps(Program program) {
    return LargeStack.call(
        () ->
            Stream.concat(
                    program.lets().stream().map(Program.Let::plan),
                    program.outputs().stream().map(Program.Output::plan))
                .flatMap(plan -> Plans.nodes(plan).stream())
                .toList());
  }
}
