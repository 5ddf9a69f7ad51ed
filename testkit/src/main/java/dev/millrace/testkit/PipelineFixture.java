package dev.millrace.testkit;

import dev.millrace.api.Param;
import dev.millrace.api.Pipeline;
import dev.millrace.api.Table;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.launcher.Launch;
import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.RunResult;
import dev.millrace.launcher.build.FluentSource;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.launcher.build.UserClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pipeline as real, embedded MapReduce jobs, and keeps its outputs in memory.
 *
 * <pre>{@code
 * PipelineFixture.of(Path.of("src/main/pipe/totals.pipe"))
 *     .input("orders", "uid,amount\nu1,5\nu1,7")
 *     .run()
 *     .assertRows("uid,total\nu1,12");
 * }</pre>
 */
public final class PipelineFixture {
  private final PipelineSource source;
  private final Map<String, String> inlineRows = new LinkedHashMap<>();
  private final List<Consumer<Launch>> choices = new ArrayList<>();
  private final Map<String, String> settings = new LinkedHashMap<>();

  private PipelineFixture(PipelineSource source) {
    this.source = source;
  }

  /** Starts a test of a .pipe file. */
  public static PipelineFixture of(Path pipeFile) {
    try {
      return new PipelineFixture(PipeText.read(pipeFile, pipeFile.toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a test of a pipeline that was built in Java. */
  public static PipelineFixture of(Pipeline pipeline) {
    return new PipelineFixture(new FluentSource(pipeline));
  }

  /** Starts a test of .pipe text. */
  public static PipelineFixture ofText(String pipeText) {
    return new PipelineFixture(
        new PipeText("test", SourceText.of("test.pipe", pipeText), Optional.empty()));
  }

  /** Gives a table these rows, as CSV with a header, whatever format it declares. */
  public PipelineFixture input(String table, String csv) {
    inlineRows.put(table, csv);
    return this;
  }

  /** Gives a table these rows, as CSV with a header, whatever format it declares. */
  public PipelineFixture input(Table table, String csv) {
    return input(table.name(), csv);
  }

  /** Points a table at a local file or folder in the format that it declares. */
  public PipelineFixture input(String table, Path data) {
    inlineRows.remove(table);
    choices.add(launch -> launch.input(table, PipeText.localPath(data.toAbsolutePath())));
    return this;
  }

  /** Sets a parameter to null, to a Java value of its type, or to that value's text. */
  public PipelineFixture param(String name, @Nullable Object value) {
    choices.add(launch -> launch.param(name, value));
    return this;
  }

  /** Sets a parameter. */
  public <T> PipelineFixture param(Param<T> parameter, @Nullable T value) {
    return param(parameter.name(), value);
  }

  /** Sets a Hadoop or Millrace setting, as {@code -D} does. */
  public PipelineFixture setting(String name, String value) {
    settings.put(name, value);
    return this;
  }

  /** Runs the pipeline as it is planned. */
  public Outputs run() {
    return run(Strategy.PLANNED);
  }

  /** Runs the pipeline under each of the strategies, and asserts that they give the same rows. */
  public Outputs run(Strategy first, Strategy... others) {
    Map<Strategy, RunResult> results = new EnumMap<>(Strategy.class);
    Set<String> outputs = new LinkedHashSet<>();
    for (Strategy strategy : EnumSet.of(first, others)) {
      results.put(strategy, runOnce(strategy, outputs));
    }
    return Outputs.agreeing(results, outputs);
  }

  /** Runs the pipeline under every strategy, and asserts that they give the same rows. */
  public Outputs runUnderEveryStrategy() {
    return run(Strategy.PLANNED, Strategy.values());
  }

  private RunResult runOnce(Strategy strategy, Set<String> outputs) {
    Launch launch =
        Millrace.compile(
            new TestedSource(source, inlineRows.keySet(), strategy),
            new UserClasses(List.of(), Thread.currentThread().getContextClassLoader()));
    choices.forEach(choice -> choice.accept(launch));
    launch.configure(
        run -> {
          outputs.addAll(run.outputNames());
          outputs.forEach(launch::keep);
        });
    Configuration conf = new Configuration(false);
    strategy.settings().forEach(conf::set);
    settings.forEach(conf::set);
    try (TempFolder folder = new TempFolder()) {
      for (Map.Entry<String, String> table : inlineRows.entrySet()) {
        launch.input(table.getKey(), folder.write(table.getKey(), table.getValue()));
      }
      return launch.run(conf);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
