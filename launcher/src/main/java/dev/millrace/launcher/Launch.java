package dev.millrace.launcher;

import dev.millrace.api.Output;
import dev.millrace.api.Param;
import dev.millrace.api.Table;
import dev.millrace.launcher.build.LoadedDriver;
import dev.millrace.launcher.data.Arguments;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.job.Execution;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.PipelineRun;
import dev.millrace.runtime.job.RunListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A pipeline and the choices for running it. Only {@link #cancel} may be called during a run. */
public final class Launch {
  static final String RESULT = "result";

  /** Gives a new driver for each attempt. */
  interface Drivers {
    LoadedDriver load(Arguments arguments, Configuration conf, boolean inferFromAllRows)
        throws IOException;
  }

  private final Drivers drivers;
  private final Map<String, Path> inputs = new LinkedHashMap<>();
  private final Map<String, @Nullable Object> parameters = new LinkedHashMap<>();
  private final Set<String> kept = new LinkedHashSet<>();
  private final List<Consumer<PipelineRun>> choices = new ArrayList<>();
  private final List<Consumer<Execution>> graphChanges = new ArrayList<>();
  private RunListener listener = new RunListener() {};
  private volatile @Nullable Execution running;
  private volatile boolean cancelled;

  Launch(Drivers drivers) {
    this.drivers = drivers;
  }

  /** Sets a table's file, folder or glob. */
  public Launch input(String table, Path path) {
    inputs.put(table, path);
    return this;
  }

  /** Sets a table's file, folder or glob. */
  public Launch input(Table table, Path path) {
    return input(table.name(), path);
  }

  /** Sets a parameter. */
  public <T> Launch param(Param<T> parameter, @Nullable T value) {
    return param(parameter.name(), value);
  }

  /** Sets a parameter to null, to a Java value of its type, or to that value's text. */
  public Launch param(String name, @Nullable Object value) {
    parameters.put(name, value);
    return this;
  }

  /** Sets an output's folder. */
  public Launch output(Output output, Path folder) {
    return output(output.name(), folder);
  }

  /** Sets an output's folder. */
  public Launch output(String name, Path folder) {
    return configure(run -> run.output(name, folder));
  }

  /**
   * Keeps an output in memory for {@link RunResult#rows}, in place of writing it. That is the
   * default for an output named {@code result} that has no path.
   */
  public Launch keep(String output) {
    kept.add(output);
    return this;
  }

  /** Passes an output's rows to an action one by one, in place of writing or keeping them. */
  public <R extends Record> Launch forEach(
      String output, Class<R> type, Consumer<? super R> action) {
    return configure(
        run ->
            run.collect(
                output,
                (row, rows) -> {
                  RecordMaker<R> maker = new RecordMaker<>(type, row.columns());
                  while (rows.next()) {
                    action.accept(maker.make(row.toList()));
                  }
                }));
  }

  /** Lets the run replace earlier outputs. */
  public Launch overwrite(boolean allowed) {
    return configure(run -> run.overwrite(allowed));
  }

  /** Skips the jobs that a failed run finished, where code, parameters and files are the same. */
  public Launch resume(boolean wanted) {
    return configure(run -> run.resume(wanted));
  }

  /** Sets bad rows aside in this folder, rather than fail on them. */
  public Launch rejects(Path folder) {
    return configure(run -> run.rejects(folder));
  }

  /** Reports progress and notices to a listener. */
  public Launch listener(RunListener newListener) {
    listener = newListener;
    return this;
  }

  /** Makes further choices, once the pipeline is compiled. */
  public Launch configure(Consumer<PipelineRun> choice) {
    choices.add(choice);
    return this;
  }

  /** Gives access to the run's {@code JobControl} before it starts, to add jobs of one's own. */
  public Launch withGraph(Consumer<Execution> change) {
    graphChanges.add(change);
    return this;
  }

  /**
   * Compiles the pipeline if need be, and runs it to its end. Interrupting the thread cancels it.
   *
   * @throws dev.millrace.dsl.source.CompileException if the pipeline is wrong
   * @throws MillraceException if the call is wrong or the run fails
   * @throws CancellationException if it is cancelled
   */
  public RunResult run(Configuration conf) {
    try {
      return attempt(conf, false);
    } catch (MillraceException e) {
      // Users' own jobs cannot be submitted twice.
      if (!Retry.WITH_WHOLE_INPUT_INFERRED.cures(e.getMessage()) || !graphChanges.isEmpty()) {
        throw e;
      }
      listener.notice(
          "a value does not fit the type that a sample suggested; inferring types from all rows");
      return attempt(conf, true);
    }
  }

  /** Stops the run, from any thread. Unless publishing has begun, outputs stay as they were. */
  public void cancel() {
    cancelled = true;
    Execution execution = running;
    if (execution != null) {
      execution.cancel();
    }
  }

  private RunResult attempt(Configuration conf, boolean inferFromAllRows) {
    try (LoadedDriver loaded =
        drivers.load(new Arguments(inputs, parameters), conf, inferFromAllRows)) {
      loaded.warnings().forEach(listener::notice);
      PipelineRun run = new PipelineRun(loaded.driver()).listener(listener);
      loaded.libraries().forEach(run::library);
      inputs.forEach(run::input);
      parameters.forEach(run::parameter);
      choices.forEach(choice -> choice.accept(run));
      Map<String, KeptRows> results = keepResults(run);

      Execution execution = run.prepare(conf);
      graphChanges.forEach(change -> change.accept(execution));
      running = execution;
      if (cancelled) {
        execution.cancel();
      }
      return new RunResult(execution.run(), results);
    } catch (IOException | UncheckedIOException e) {
      throw Failures.explain(e);
    }
  }

  private Map<String, KeptRows> keepResults(PipelineRun run) {
    Map<String, KeptRows> results = new LinkedHashMap<>();
    kept.forEach(name -> results.put(name, new KeptRows()));
    if (run.outputNames().contains(RESULT) && !run.hasDestination(RESULT)) {
      results.put(RESULT, new KeptRows());
    }
    results.forEach(run::collect);
    return results;
  }
}
