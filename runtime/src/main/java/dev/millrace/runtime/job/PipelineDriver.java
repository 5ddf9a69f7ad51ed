package dev.millrace.runtime.job;

import dev.millrace.runtime.value.ColumnType;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;

/**
 * The base of generated drivers, which declare their datasets and parameters as fields. A driver is
 * run from Java through a {@link PipelineRun}, and by {@code hadoop jar} as a {@link Tool}.
 */
public abstract class PipelineDriver extends Configured implements Tool {
  final Declarations declarations;

  /** Starts the declaration of a pipeline. */
  protected PipelineDriver(String name) {
    declarations = new Declarations(name);
  }

  /** Runs a driver from {@code main}, with Hadoop's generic options, and exits. */
  protected static void runAsTool(PipelineDriver driver, String[] args) {
    System.exit(ToolCall.runWithGenericOptions(driver, args));
  }

  /** Declares a table. */
  protected final Input input(String name) {
    return declarations.inputs.computeIfAbsent(name, Input::new);
  }

  /** Declares an output. */
  protected final Output output(String name) {
    return declarations.outputs.computeIfAbsent(name, Output::new);
  }

  /** Declares a parameter. */
  protected final Parameter parameter(String name, ColumnType type) {
    return declarations.parameters.computeIfAbsent(name, unused -> new Parameter(name, type));
  }

  /** Declares rows that pass between jobs. */
  protected final Intermediate intermediate(String name) {
    return new Intermediate(name);
  }

  /** Starts the description of a job. */
  protected final JobSpec job(String name) {
    return new JobSpec(name);
  }

  /** The jobs, in any order: each waits for those that write what it reads. */
  protected abstract List<JobSpec> jobs();

  /**
   * Runs with {@code --in}, {@code --out}, {@code --param}, {@code --overwrite}, {@code --resume}
   * and {@code --rejects}, and returns 0, or 1 if the run failed, or 2 if the call is wrong.
   */
  @Override
  public final int run(String[] args) {
    return new ToolCall(this, System.err).run(args);
  }
}
