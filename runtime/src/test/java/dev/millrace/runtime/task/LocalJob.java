package dev.millrace.runtime.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Sink;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableInputFormat;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.io.write.SinkOutputFormat;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.skew.KeySpread;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** One real job on Hadoop's local runner, from CSV files to typed rows. */
final class LocalJob implements AutoCloseable {
  final Job job;
  final JobTasks tasks;
  private final Configuration conf;
  private final Path folder;
  private final List<Class<? extends RowMapper<?, ?>>> mappers = new ArrayList<>();
  private final List<TableSplit> splits = new ArrayList<>();

  /** Settings are given in pairs. */
  LocalJob(Path parent, Map<String, Value> parameters, String... settings) throws IOException {
    folder = Files.createTempDirectory(parent, "job");
    job = Job.getInstance();
    conf = job.getConfiguration();
    conf.set("hadoop.tmp.dir", folder.resolve("hadoop").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    for (int at = 0; at < settings.length; at += 2) {
      conf.set(settings[at], settings[at + 1]);
    }
    tasks = new JobTasks(job, path("scratch"), parameters, 2);
  }

  /** Writes rows as a table, and returns about three splits of it. */
  <R extends Row> List<TableSplit> table(Class<R> rowType, Iterable<R> rows) throws IOException {
    Path file = Files.createTempFile(folder, "table", ".csv");
    List<Column> columns = Row.create(rowType).columns();
    try (var out = Files.newBufferedWriter(file)) {
      out.write(columns.stream().map(Column::name).collect(Collectors.joining(",", "", "\n")));
      for (R row : rows) {
        out.write(
            row.toList().stream()
                .map(value -> Objects.toString(value, ""))
                .collect(Collectors.joining(",", "", "\n")));
      }
    }
    Source source =
        new Source("table", path(file.getFileName().toString()), Layout.UNSTATED, columns);
    return Splits.plan(
        conf, mappers.size(), source, TableFiles.list(conf, source), Files.size(file) / 3 + 1);
  }

  <R extends Row> LocalJob map(
      Class<R> rowType, Iterable<R> rows, Class<? extends RowMapper<R, ?>> mapper)
      throws IOException {
    splits.addAll(table(rowType, rows));
    mappers.add(mapper);
    tasks.map(mappers);
    return this;
  }

  KeySpread reduce(
      Class<? extends ShuffleKey> key,
      Partitioning partitioning,
      Class<? extends RowReducer> reducer,
      int reducers)
      throws IOException {
    return tasks.reduce(key, partitioning, reducer, reducers, splits, false);
  }

  List<TableSplit> splits() {
    return splits;
  }

  /** Runs the job, and returns whether it succeeded. */
  boolean run(Class<? extends Row> resultType) throws Exception {
    TableInputFormat.setSplits(job, splits, path("splits"));
    SinkOutputFormat.setFolder(job, path("output"));
    SinkOutputFormat.addSink(job, resultType, Sink.intermediate("result"));
    return job.waitForCompletion(false);
  }

  /** Runs the job, and returns its rows in the order of its part files. */
  <R extends Row> List<R> result(Class<R> resultType) throws Exception {
    assertThat(run(resultType)).as("%s", tasks.failure()).isTrue();
    R row = Row.create(resultType);
    Source source =
        new Source(
            "result",
            Sink.intermediate("result").folderIn(path("output")),
            Layout.INTERMEDIATE,
            row.columns());
    List<R> rows = new ArrayList<>();
    try (TableReader reader =
        new TableReader(
            conf, Splits.whole(0, source, TableFiles.list(conf, source)), row, new Bounds())) {
      while (reader.next()) {
        rows.add(Tasks.copy(row));
      }
    }
    return rows;
  }

  /** The rows of the busiest reducer, over the mean. */
  double busiest() throws IOException {
    var rows = tasks.counts().reducerRows().stream().mapToLong(Long::longValue).summaryStatistics();
    return (double) rows.getMax() / rows.getAverage();
  }

  private org.apache.hadoop.fs.Path path(String name) {
    return new org.apache.hadoop.fs.Path(folder.resolve(name).toUri());
  }

  @Override
  public void close() {
    tasks.close();
  }
}
