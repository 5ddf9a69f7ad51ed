package dev.millrace.cli.report;

import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.launcher.build.Planning;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Program;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.stats.Statistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A pipeline that keeps the plan and the code that were made of it, as far as it got. */
final class ObservedSource implements PipelineSource {
  private final PipeText pipeline;
  private Statistics statistics = Statistics.NONE;
  private List<Job> jobs = List.of();
  private Map<String, String> javaFiles = Map.of();

  ObservedSource(PipeText pipeline) {
    this.pipeline = pipeline;
  }

  PipeText pipeline() {
    return pipeline;
  }

  Statistics statistics() {
    return statistics;
  }

  List<Job> jobs() {
    return jobs;
  }

  Map<String, String> javaFiles() {
    return javaFiles;
  }

  @Override
  public String name() {
    return pipeline.name();
  }

  /** The cache holds no plan to show, so it is made anew. Compiled classes are still reused. */
  @Override
  public Optional<String> cacheKey() {
    return Optional.empty();
  }

  @Override
  public Optional<Path> baseFolder() {
    return pipeline.baseFolder();
  }

  @Override
  public Program check(SchemaSource schemas, ClassLoader functions) {
    return pipeline.check(schemas, functions);
  }

  @Override
  public JobGraph plan(Program program, InputCatalog catalog, Configuration conf) {
    statistics = catalog.estimate(program);
    JobGraph graph = Planning.plan(program, statistics, conf);
    jobs = graph.jobs();
    return graph;
  }

  @Override
  public void generated(GeneratedCode code) {
    javaFiles = code.sources();
  }
}
