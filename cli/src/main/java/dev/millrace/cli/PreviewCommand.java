package dev.millrace.cli;

import dev.millrace.cli.show.PreviewText;
import dev.millrace.cli.show.Terminal;
import dev.millrace.launcher.preview.Preview;
import dev.millrace.launcher.preview.Previewer;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Show a few rows after each stage, from a sample of the inputs.")
final class PreviewCommand extends OnePipelineCommand {
  @Option(
      names = "--rows",
      paramLabel = "N",
      order = 40,
      description = "How many rows to show for each stage; 5 by default.")
  private int rows = 5;

  @Option(names = "--wide", order = 41, description = "Show every column, and values in full.")
  private boolean wide;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      order = 42,
      description = "How long to try larger samples while a stage is empty; 5 by default.")
  private int seconds = 5;

  @Override
  int run(Console console) throws IOException {
    if (rows < 1) {
      throw new UsageException("--rows must be at least 1, not " + rows);
    }
    Preview preview =
        new Previewer(source(console), arguments(console), userClasses(console), rows)
            .run(conf(console), Duration.ofSeconds(seconds));
    preview.warnings().forEach(warning -> console.err().println(Terminal.printable(warning)));
    console.print(PreviewText.of(preview, wide));
    return Cli.DONE;
  }
}
