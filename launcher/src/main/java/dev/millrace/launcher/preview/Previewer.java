package dev.millrace.launcher.preview;

import dev.millrace.launcher.Launch;
import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.UserClasses;
import dev.millrace.launcher.data.Arguments;
import dev.millrace.plan.Program;
import dev.millrace.planner.preview.PreviewProgram;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.job.PipelineRun;
import dev.millrace.runtime.job.Sampling;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline's preview on ever larger samples, until it is telling or time is up. */
public final class Previewer {
  private static final String FIRST_BYTES = "millrace.preview.bytes";
  private static final long DEFAULT_FIRST_BYTES = 8L << 20;
  private static final long FIRST_KEPT_ROWS = 20_000;
  private static final int GROWTH = 4;

  /** A preview, and whether a step had more rows than it could keep. */
  private record Attempt(Preview preview, boolean wasCut) {}

  private final PipeText pipeline;
  private final Arguments arguments;
  private final UserClasses functions;
  private final int rows;

  /** Prepares to show so many rows after each stage. */
  public Previewer(PipeText pipeline, Arguments arguments, UserClasses functions, int rows) {
    this.pipeline = pipeline;
    this.arguments = arguments;
    this.functions = functions;
    this.rows = rows;
  }

  /**
   * Runs in this JVM, even where a cluster is configured, and writes none of the outputs.
   *
   * @param patience after this long, no larger sample is begun
   */
  public Preview run(Configuration given, Duration patience) {
    Configuration conf = new Configuration(given);
    conf.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    long start = System.nanoTime();
    long bytes = Math.max(1, conf.getLongBytes(FIRST_BYTES, DEFAULT_FIRST_BYTES));
    long keptRows = FIRST_KEPT_ROWS;
    while (true) {
      Attempt attempt = attempt(conf, new Sampling(bytes), keptRows);
      Preview preview = attempt.preview();
      boolean needsBytes =
          !preview.partlySearched().isEmpty()
              || (preview.hasEmptyStage() && !preview.sharesRead().isEmpty());
      // Keeping more rows means compiling again, so it comes last.
      boolean needsRows = !needsBytes && preview.hasEmptyStage() && attempt.wasCut();
      if (!(needsBytes || needsRows) || System.nanoTime() - start >= patience.toNanos()) {
        return preview;
      }
      bytes *= needsBytes ? GROWTH : 1;
      keptRows *= needsRows ? GROWTH : 1;
    }
  }

  private Attempt attempt(Configuration conf, Sampling sampling, long keptRows) {
    PreviewSource source = new PreviewSource(pipeline, rows, keptRows);
    List<StageRows> stages = new ArrayList<>();
    Launch launch = Millrace.compile(source, functions);
    arguments.inputs().forEach(launch::input);
    arguments.parameters().forEach(launch::param);
    launch.configure(run -> collectStages(source.checked(), run.sampling(sampling), stages));
    boolean wasCut =
        launch.run(conf).metrics().jobs().stream()
            .anyMatch(job -> job.rows().written().contains(keptRows));
    Map<String, Double> shares = sampling.shares();
    List<String> partlySearched =
        shares.keySet().stream().filter(source.checked().lookedUp()::contains).toList();
    return new Attempt(new Preview(stages, source.warnings(), shares, partlySearched), wasCut);
  }

  private void collectStages(PreviewProgram preview, PipelineRun run, List<StageRows> found) {
    for (int index = 0; index < preview.stages().size(); index++) {
      Program.Output stage = preview.stages().get(index);
      run.collect(
          preview.program().outputs().get(index).name(),
          (row, reader) -> found.add(read(stage, row, reader)));
    }
  }

  private StageRows read(Program.Output stage, Row row, RowReader reader) throws IOException {
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < row.size(); index++) {
      columns.add(new Column(stage.columns().get(index).name(), row.columns().get(index).type()));
    }
    List<List<@Nullable String>> first = new ArrayList<>();
    while (first.size() < rows && reader.next()) {
      List<@Nullable String> texts = new ArrayList<>();
      for (int index = 0; index < row.size(); index++) {
        Value value = row.value(index);
        texts.add(value.isNull() ? null : value.text());
      }
      first.add(texts);
    }
    return new StageRows(stage.origin(), columns, first);
  }
}
