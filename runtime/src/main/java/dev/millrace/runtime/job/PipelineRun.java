package dev.millrace.runtime.job;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.job.metrics.RunMetrics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The choices for one run of a generated driver. Paths and parameters are kept in the driver, so
 * runs at the same time each need their own.
 *
 * <pre>{@code
 * new PipelineRun(new TopOrders().orders(in).result(out)).overwrite(true).run(conf);
 * }</pre>
 */
public final class PipelineRun {
  final PipelineDriver driver;
  final Map<Output, ResultReader> collected = new LinkedHashMap<>();
  final List<java.nio.file.Path> libraries = new ArrayList<>();
  RunListener listener = new RunListener() {};
  boolean overwrite;
  boolean resume;
  @Nullable Path rejects;
  @Nullable Path baseFolder;
  @Nullable Sampling sampling;

  /** Starts from the paths and parameters that the driver has. */
  public PipelineRun(PipelineDriver driver) {
    this.driver = driver;
  }

  /** Sets a table's file, folder or glob. */
  public PipelineRun input(String name, Path path) {
    driver.declarations.input(name).set(path);
    return this;
  }

  /** Sets an output's folder. */
  public PipelineRun output(String name, Path path) {
    driver.declarations.output(name).set(path);
    return this;
  }

  /** Sets a parameter, as {@link Parameter#set} does. */
  public PipelineRun parameter(String name, @Nullable Object value) {
    driver.declarations.parameter(name).set(value);
    return this;
  }

  /** Hands an output's rows to a reader once the run has succeeded, in place of writing them. */
  public PipelineRun collect(String output, ResultReader reader) {
    collected.put(driver.declarations.output(output), reader);
    return this;
  }

  /** Lets the run replace earlier outputs. */
  public PipelineRun overwrite(boolean allowed) {
    overwrite = allowed;
    return this;
  }

  /** Skips the jobs that a failed run finished, where code, parameters and files are the same. */
  public PipelineRun resume(boolean wanted) {
    resume = wanted;
    return this;
  }

  /** Sets bad rows aside in this folder, which is published with the outputs, rather than fail. */
  public PipelineRun rejects(Path folder) {
    rejects = folder;
    return this;
  }

  /** Sets where relative {@code at} paths start. By default the default file system decides. */
  public PipelineRun baseFolder(Path folder) {
    baseFolder = folder;
    return this;
  }

  /** Sends a jar or class folder to a cluster's tasks, besides the driver's and the runtime's. */
  public PipelineRun library(java.nio.file.Path jarOrFolder) {
    libraries.add(jarOrFolder);
    return this;
  }

  /** Reads only parts of the tables, for a preview. */
  public PipelineRun sampling(Sampling parts) {
    sampling = parts;
    return this;
  }

  /** Reports progress to a listener. */
  public PipelineRun listener(RunListener newListener) {
    listener = newListener;
    return this;
  }

  /** The names of the pipeline's outputs. */
  public List<String> outputNames() {
    return List.copyOf(driver.declarations.outputs.keySet());
  }

  /** How the pipeline wants an output stored. */
  public Layout layoutOf(String output) {
    return driver.declarations.output(output).layout();
  }

  /** Whether an output has a path, declared or set, or is collected. */
  public boolean hasDestination(String name) {
    Output output = driver.declarations.output(name);
    return collected.containsKey(output) || output.path(PathText::parse).isPresent();
  }

  /**
   * Builds the job graph without touching any file.
   *
   * @throws UsageException if a path or a parameter is missing
   */
  public Execution prepare(Configuration conf) {
    try {
      return new Execution(this, conf);
    } catch (IOException e) {
      throw Failures.explain(e);
    }
  }

  /** Prepares and {@linkplain Execution#run runs} the pipeline. */
  public RunMetrics run(Configuration conf) {
    return prepare(conf).run();
  }
}
