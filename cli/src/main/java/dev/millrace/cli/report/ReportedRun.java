package dev.millrace.cli.report;

import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.RunListener;
import dev.millrace.runtime.job.metrics.RunMetrics;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Watches a run, and writes its report however it ends. */
public final class ReportedRun {
  /** Runs a pipeline. */
  public interface Runner {
    /** Runs this source, with this listener. */
    RunMetrics run(PipelineSource source, RunListener listener) throws IOException;
  }

  private final Path file;
  private final ObservedSource source;
  private final RunListener progress;
  private final RunLog log;
  private Optional<RejectsSection> rejects = Optional.empty();

  /** Prepares a report on a pipeline, whose run {@code progress} also hears of. */
  public ReportedRun(Path file, PipeText pipeline, RunListener progress) {
    this.file = file;
    this.source = new ObservedSource(pipeline);
    this.progress = progress;
    this.log = new RunLog(progress);
  }

  /** Names the folder in which the run sets bad rows aside. */
  public void showRejects(org.apache.hadoop.fs.Path folder, Configuration conf) {
    rejects = Optional.of(new RejectsSection(folder, conf));
  }

  /** Returns what the runner returns, or throws what it throws. */
  public RunMetrics run(Runner runner) throws IOException {
    RunMetrics metrics;
    try {
      metrics = runner.run(source, log);
    } catch (IOException | RuntimeException failure) {
      writeFailed(failure);
      throw failure;
    }
    write(new Outcome.Done(metrics, rejects));
    return metrics;
  }

  private void writeFailed(Exception failure) {
    Exception worded = failure instanceof CompileException ? failure : Failures.explain(failure);
    try {
      write(new Outcome.Failed(String.valueOf(worded.getMessage())));
    } catch (IOException e) {
      progress.notice("the report cannot be written: " + Failures.explain(e).getMessage());
    }
  }

  private void write(Outcome outcome) throws IOException {
    String page = LargeStack.call(() -> new Page(source, log, outcome).render());
    // Unlike a writer, this replaces half of a surrogate pair rather than fail on it.
    Files.write(file, page.getBytes(StandardCharsets.UTF_8));
  }
}
