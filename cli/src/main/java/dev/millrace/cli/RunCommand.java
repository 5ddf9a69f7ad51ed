package dev.millrace.cli;

import dev.millrace.cli.log.HadoopLog;
import dev.millrace.cli.report.ReportedRun;
import dev.millrace.cli.show.MetricsFile;
import dev.millrace.cli.show.Progress;
import dev.millrace.cli.show.ResultPrinter;
import dev.millrace.launcher.Launch;
import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.launcher.data.Arguments;
import dev.millrace.runtime.job.Binding;
import dev.millrace.runtime.job.PipelineRun;
import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.job.metrics.RunMetrics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run a pipeline. Without --out, 'result' goes to standard output.")
final class RunCommand extends OnePipelineCommand {
  private static final String RESULT = "result";

  @Option(
      names = "--out",
      paramLabel = "[name=]path",
      order = 20,
      description = "An output's folder.")
  private List<String> outputs = new ArrayList<>();

  @Option(
      names = "--overwrite",
      order = 40,
      description = "Replace earlier outputs, once the whole run has succeeded.")
  private boolean overwrite;

  @Option(names = "--resume", order = 41, description = "Skip the jobs that a failed run finished.")
  private boolean resume;

  @Option(
      names = "--rejects",
      paramLabel = "DIR",
      order = 42,
      description = "Set bad rows aside in this folder, and go on.")
  private @Nullable String rejects;

  @Option(
      names = "--metrics",
      paramLabel = "FILE.json",
      order = 43,
      description = "Write what each job did.")
  private @Nullable String metrics;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      order = 44,
      description = "Write a page on the run, even if it fails.")
  private @Nullable String report;

  @Option(
      names = {"-q", "--quiet"},
      order = 92,
      description = "Show no progress and no summary.")
  private boolean quiet;

  @Option(names = "--verbose", order = 93, description = "Show Hadoop's log, and stack traces.")
  private boolean verbose;

  @Override
  int run(Console console) throws IOException {
    HadoopLog.start(console.err(), verbose);
    Optional<Path> metricsFile = Optional.ofNullable(metrics).map(console.folder()::resolve);
    metricsFile.ifPresent(file -> checkWritable("--metrics", file));
    RunMetrics measured;
    try (Progress progress = new Progress(console.err(), progressStyle(console))) {
      measured =
          report == null
              ? launch(source(console), console, progress).run(conf(console)).metrics()
              : runReported(report, console, progress);
    }
    if (metricsFile.isPresent()) {
      MetricsFile.write(measured, metricsFile.get());
    }
    if (!quiet) {
      console.err().println(measured.summary());
    }
    return Cli.DONE;
  }

  private RunMetrics runReported(String page, Console console, Progress progress)
      throws IOException {
    // Without its value, the option would take the next word: a pipeline or an input.
    if (!page.toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
      throw new UsageException("--report takes a file name that ends in .html, not " + page);
    }
    Path file = console.folder().resolve(page);
    checkWritable("--report", file);
    ReportedRun reported = new ReportedRun(file, source(console), progress);
    if (rejects != null) {
      reported.showRejects(pathOf(rejects, console), conf(console));
    }
    return reported.run(
        (source, listener) ->
            launch(source, console, progress).listener(listener).run(conf(console)).metrics());
  }

  private static void checkWritable(String option, Path file) {
    Path folder = file.getParent();
    if (Files.isDirectory(file)
        || folder == null
        || !Files.isDirectory(folder)
        || !Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new UsageException(option + " cannot write the file " + file);
    }
  }

  private Progress.Style progressStyle(Console console) {
    if (quiet) {
      return Progress.Style.NONE;
    }
    return console.terminals().contains(Console.Channel.ERR) && !verbose
        ? Progress.Style.LIVE
        : Progress.Style.LINKS;
  }

  private Launch launch(PipelineSource source, Console console, Progress progress) {
    Launch launch =
        Millrace.compile(source, userClasses(console))
            .overwrite(overwrite)
            .resume(resume)
            .listener(progress);
    Arguments arguments = arguments(console);
    arguments.inputs().forEach(launch::input);
    arguments.parameters().forEach(launch::param);
    if (rejects != null) {
      launch.rejects(pathOf(rejects, console));
    }
    return launch.configure(run -> bindOutputs(run, console, progress));
  }

  private void bindOutputs(PipelineRun run, Console console, Progress progress) {
    byName("--out", outputs, argument -> Binding.parseOutput(argument, run.outputNames()))
        .forEach(
            (name, path) -> {
              run.output(name, pathOf(path, console));
              if (path.endsWith(".csv") && name.equals(RESULT) && !quiet) {
                progress.notice(
                    path
                        + " will be a folder of parts; for one file, use '> "
                        + path
                        + "' in place of --out");
              }
            });
    if (run.outputNames().contains(RESULT) && !run.hasDestination(RESULT)) {
      ResultPrinter printer = new ResultPrinter(console.out(), run.layoutOf(RESULT), conf(console));
      run.collect(
          RESULT,
          (row, rows) -> {
            progress.close();
            printer.print(row, rows, console.terminals().contains(Console.Channel.OUT));
          });
    }
  }
}
