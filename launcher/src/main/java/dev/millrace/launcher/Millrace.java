package dev.millrace.launcher;

import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.launcher.build.BuiltDriver;
import dev.millrace.launcher.build.DriverBuilder;
import dev.millrace.launcher.build.FluentSource;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.launcher.build.UserClasses;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Runs pipelines from Java.
 *
 * <pre>{@code
 * RunResult result = Millrace.compile(Path.of("top_orders.pipe"))
 *     .input("orders", orders)
 *     .param("wanted", "books")
 *     .run(conf);
 * List<TopOrder> rows = result.rows(TopOrder.class);
 * }</pre>
 */
public final class Millrace {
  private Millrace() {}

  /** Starts a run of a pipeline, which is compiled when its inputs are known. It needs a JDK. */
  public static Launch compile(Pipeline pipeline) {
    return compile(new FluentSource(pipeline), callersClasses());
  }

  /** Starts a run of a .pipe file, which is compiled when its inputs are known. It needs a JDK. */
  public static Launch compile(Path pipeFile) {
    try {
      return compile(PipeText.read(pipeFile, pipeFile.toString()), callersClasses());
    } catch (IOException e) {
      throw Failures.explain(e);
    }
  }

  /** Starts a run of .pipe text, which messages and job names call {@code name}. */
  public static Launch compile(String name, String pipeText) {
    return compile(
        new PipeText(name, SourceText.of(name + ".pipe", pipeText), Optional.empty()),
        callersClasses());
  }

  /** Starts a run of any source, whose Java functions are among these classes. */
  public static Launch compile(PipelineSource source, UserClasses functions) {
    Launch launch =
        new Launch(
            (arguments, conf, fromAllRows) -> {
              DriverBuilder builder = new DriverBuilder(source, arguments, functions, conf);
              return fromAllRows ? builder.buildFromAllRows() : builder.build();
            });
    return launch.configure(run -> source.baseFolder().ifPresent(run::baseFolder));
  }

  /**
   * Starts a run of the code that the Maven plugin generated for a definition. Nothing is planned
   * or compiled, so the code that was reviewed is the code that runs.
   *
   * @throws UsageException if that code is missing, or the definition has changed since
   */
  public static Launch load(Class<? extends PipelineDefinition> definition) {
    BuiltDriver built = BuiltDriver.of(definition);
    return new Launch((arguments, conf, fromAllRows) -> built.load());
  }

  private static UserClasses callersClasses() {
    return new UserClasses(
        List.of(),
        Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), Millrace.class.getClassLoader()));
  }
}
