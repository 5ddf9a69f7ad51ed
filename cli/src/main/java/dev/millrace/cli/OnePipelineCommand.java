package dev.millrace.cli;

import dev.millrace.cli.show.Terminal;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Program;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command on one pipeline, from a file or from the command line. */
abstract class OnePipelineCommand extends DataCommand {
  @Parameters(arity = "0..1", paramLabel = "FILE.pipe", description = "The pipeline.")
  @Nullable String file;

  @Option(
      names = "-e",
      paramLabel = "TEXT",
      order = 1,
      description = "The pipeline's text, in place of a file.")
  private @Nullable String text;

  final PipeText source(Console console) throws IOException {
    if (file != null && text == null) {
      return readPipe(file, console);
    }
    if (file == null && text != null) {
      return new PipeText(
          "query", SourceText.of("-e", text), Optional.of(PipeText.localPath(console.folder())));
    }
    String hint =
        file == null || file.endsWith(".pipe") ? "" : "; data goes in with --in NAME=" + file;
    throw new UsageException("give one pipeline: a .pipe file, or -e TEXT" + hint);
  }

  final Program check(PipeText source, InputCatalog catalog, Console console) throws IOException {
    try (URLClassLoader functions = userClasses(console).newLoader()) {
      Program program = source.check(catalog, functions);
      catalog.warnings().forEach(warning -> console.err().println(Terminal.printable(warning)));
      return program;
    }
  }
}
