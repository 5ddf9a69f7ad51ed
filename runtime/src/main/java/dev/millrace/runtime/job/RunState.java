package dev.millrace.runtime.job;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.job.code.ClassFiles;
import dev.millrace.runtime.job.code.JobJars;
import dev.millrace.runtime.job.files.Digest;
import dev.millrace.runtime.job.local.EmbeddedMode;
import dev.millrace.runtime.job.metrics.Counts;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What the steps of one run share, with the work before its first job and after its last. */
final class RunState {
  final PipelineRun choices;
  final RunPaths paths;
  final RunSettings settings;
  final JobJars jobJars;
  final Tally tally = new Tally();
  private volatile @Nullable Workspace workspace;
  private @Nullable String codeDigest;

  RunState(PipelineRun choices, Configuration conf) {
    this.choices = choices;
    paths = new RunPaths(choices);
    settings = new RunSettings(conf, paths.all());
    jobJars =
        new JobJars(
            settings.conf(),
            choices.driver.getClass(),
            choices.libraries,
            name -> workspace().temporary(name));
  }

  Workspace workspace() {
    return Objects.requireNonNull(workspace, "the run has not started");
  }

  void open() throws IOException {
    Workspace opened = new Workspace(choices, paths, settings);
    workspace = opened;
    opened.claimDestinations();
    if (settings.isEmbedded()) {
      Path folder = opened.temporary("tasks");
      opened.files.createFolder(folder);
      EmbeddedMode.keepTemporaryFilesIn(folder, settings.conf());
    }
  }

  /** Starts a name for all that a job's rows depend on, with the code and the parameters. */
  synchronized Digest fingerprint() throws IOException {
    if (codeDigest == null) {
      codeDigest = ClassFiles.digestOfPackage(choices.driver.getClass());
    }
    Digest digest = new Digest().add(codeDigest).add(paths.rejects == null ? 0 : 1);
    choices
        .driver
        .declarations
        .parameters
        .values()
        .forEach(parameter -> digest.add(parameter.text()));
    return digest;
  }

  void collectRejects() throws IOException {
    long count = 0;
    for (Map.Entry<Input, Source> table : paths.sources.entrySet()) {
      count += workspace().collectRejects(table.getValue(), tally.filesOf(table.getKey()));
    }
    tally.addRejected(count);
    if (count > 0) {
      choices.listener.notice(
          Counts.of(count, "bad row")
              + " rejected; see "
              + FileAccess.display(Objects.requireNonNull(paths.rejects)));
    }
  }

  void handOverResults(List<JobSpec> jobs) throws IOException {
    for (Map.Entry<Output, ResultReader> result : choices.collected.entrySet()) {
      Output output = result.getKey();
      Row row = Row.withColumns(columnsOf(output, jobs));
      TableSplit all = Splits.whole(0, workspace().sourceOf(output), workspace().filesOf(output));
      try (RowReader rows = new TableReader(settings.conf(), all, row, new Bounds())) {
        result.getValue().read(row, rows);
      }
    }
  }

  private static List<Column> columnsOf(Output output, List<JobSpec> jobs) {
    for (JobSpec job : jobs) {
      for (JobSpec.Write write : job.writes) {
        if (write.to == output) {
          return Row.create(write.rowType).columns();
        }
      }
    }
    throw new IllegalStateException("no job writes " + output);
  }

  /** Releases the run's folders, keeping only what {@code --resume} could use. */
  void close(boolean mayResume) throws IOException {
    try (Workspace opened = workspace) {
      int finished = opened == null || !mayResume ? 0 : opened.checkpoints();
      if (opened != null && finished > 0) {
        opened.discardTemporary();
        choices.listener.notice(
            "keeping the work of " + Counts.of(finished, "finished job") + " for --resume");
      } else if (opened != null) {
        opened.discardAll();
      }
    }
  }
}
