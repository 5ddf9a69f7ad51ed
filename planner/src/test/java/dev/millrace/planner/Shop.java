package dev.millrace.planner;

import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A few tables with statistics, for tests to plan pipelines over. */
public final class Shop {
  private static final String TABLES =
      """
      table orders(oid: long, uid: long, pid: long, amount: decimal(10,2), note: string, x: double)
      table users(uid: long, name: string, tier: int, y: double)
      table products(pid: long, kind: string)
      table payments(oid: long, paid: decimal(10,2))
      table visits(uid: long, page: string, day: date) partitioned by day
      """;

  /** Orders and payments are large, users of middling size, and products few. */
  public static final Statistics STATISTICS =
      new Statistics(
          Map.of(
              "orders", table(100_000_000, Map.of("uid", 5_000_000L, "pid", 1000L)),
              "payments", table(90_000_000, Map.of()),
              "users", table(5_000_000, Map.of("tier", 100L)),
              "products", table(1000, Map.of("kind", 10L))));

  private Shop() {}

  private static TableStatistics table(long rows, Map<String, Long> distinct) {
    Map<String, ColumnStatistics> columns = new HashMap<>();
    distinct.forEach(
        (name, count) ->
            columns.put(name, new ColumnStatistics(count, 0, 8, List.of(), Map.of("7", 0.01))));
    return new TableStatistics(rows, rows * 40, columns);
  }

  /** Checks a pipeline over the tables. */
  public static Program program(String pipeline) {
    return PipeCompiler.compile(SourceText.of("test.pipe", TABLES + pipeline), SchemaSource.NONE);
  }

  /** Plans a pipeline with the statistics. */
  public static List<Job> jobs(String pipeline) {
    return Planner.plan(program(pipeline), STATISTICS, PlannerSettings.DEFAULT).jobs();
  }

  /** Plans a pipeline as a build does. */
  public static List<Job> jobsWithoutStatistics(String pipeline) {
    return Planner.plan(program(pipeline), Statistics.NONE, PlannerSettings.DEFAULT).jobs();
  }

  /** Plans a pipeline with no statistics and no automatic broadcast. */
  public static List<Job> shuffledJobs(String pipeline) {
    return Planner.plan(program(pipeline), Statistics.NONE, new PlannerSettings(0)).jobs();
  }
}
