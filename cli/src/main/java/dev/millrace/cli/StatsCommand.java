package dev.millrace.cli;

import dev.millrace.cli.show.KeyReport;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.launcher.data.StatisticsFile;
import dev.millrace.plan.Program;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Show how the values of a pipeline's keys are distributed.")
final class StatsCommand extends OnePipelineCommand {
  @Option(
      names = "--scan",
      order = 40,
      description = "Read whole tables, to count rows and distinct values more closely.")
  private boolean scan;

  @Option(
      names = "--save",
      order = 41,
      description = "Write FILE.stats.json beside the pipeline, for builds to plan from.")
  private boolean save;

  @Override
  int run(Console console) throws IOException {
    PipeText source = source(console);
    if (save && file == null) {
      throw new UsageException("--save writes beside a .pipe file, so it cannot go with -e");
    }
    InputCatalog catalog = catalog(source, console);
    Program program = check(source, catalog, console);
    Statistics statistics = catalog.measure(program, scan);
    console.print(KeyReport.of(program, statistics));
    if (save && file != null) {
      Path saved = StatisticsFile.beside(Path.of(file));
      StatisticsFile.write(statistics, console.folder().resolve(saved));
      console.err().println("wrote " + saved);
    }
    return Cli.DONE;
  }
}
