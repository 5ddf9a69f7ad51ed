package dev.millrace.runtime.task;

import dev.millrace.runtime.lookup.BloomBits;
import dev.millrace.runtime.lookup.RowTable;
import dev.millrace.runtime.lookup.RowTableBuilder;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.skew.Routing;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/**
 * The tables, filters and routing that a job's tasks read. Tasks in the driver's JVM share one
 * copy, and those on a cluster get a file from the distributed cache.
 */
public final class SideData implements AutoCloseable {
  private static final String FILE = "millrace.job.sideFile.";
  private static final String ROUTING = "routing";

  private final EmbeddedJob shared;
  private int shipped;

  SideData(EmbeddedJob shared) {
    this.shared = shared;
  }

  /** Returns side data for mappers and reducers that a test runs with these settings. */
  public static SideData open(Configuration conf) {
    return new SideData(EmbeddedJob.open(conf));
  }

  /** Supplies a broadcast table of these rows, keyed as {@code key} says. */
  public <R extends Row> void putTable(Class<R> rowType, ShuffleKey key, List<R> rows) {
    RowTableBuilder builder = new RowTableBuilder(Long.MAX_VALUE);
    ShuffleSink part = builder.newPart();
    rows.forEach(row -> part.write(key.of(row), row));
    part.finish();
    shared.sideData.put(tableName(rowType), builder.build());
  }

  /** Returns the job's broadcast table of these rows. */
  public static RowTable table(Configuration conf, Class<? extends Row> rowType) {
    return find(conf, tableName(rowType), RowTable.class)
        .orElseThrow(() -> new IllegalStateException("the job broadcasts no " + rowType));
  }

  /** Returns the job's filter of the keys of these rows, if it was built. */
  public static Optional<BloomBits> filter(Configuration conf, Class<? extends Row> rowType) {
    return find(conf, filterName(rowType), BloomBits.class);
  }

  static Optional<Routing> routing(Configuration conf) {
    return find(conf, ROUTING, Routing.class);
  }

  private static <T> Optional<T> find(Configuration conf, String name, Class<T> type) {
    Optional<EmbeddedJob> shared = EmbeddedJob.of(conf);
    if (shared.isPresent()) {
      return Optional.ofNullable(shared.get().sideData.get(name)).map(type::cast);
    }
    String link = conf.get(FILE + name);
    try {
      return link == null
          ? Optional.empty()
          : Optional.of(type.cast(Serialized.read(new FileInputStream(new File(link)))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void addTable(Job job, Class<? extends Row> rowType, RowTable table) throws IOException {
    add(job, tableName(rowType), table);
  }

  void addFilter(Job job, Class<? extends Row> rowType, BloomBits filter) throws IOException {
    add(job, filterName(rowType), filter);
  }

  void addRouting(Job job, Routing routing) throws IOException {
    add(job, ROUTING, routing);
  }

  private void add(Job job, String name, Serializable data) throws IOException {
    shared.sideData.put(name, data);
    Configuration conf = job.getConfiguration();
    if (!JobSettings.isEmbedded(conf)) {
      String link = "millrace-side-" + shipped++;
      Path file = new Path(JobSettings.scratch(conf, "side"), link);
      Serialized.write(conf, file, data);
      job.addCacheFile(
          URI.create(file.getFileSystem(conf).makeQualified(file).toUri() + "#" + link));
      conf.set(FILE + name, link);
    }
  }

  private static String tableName(Class<?> rowType) {
    return "table." + rowType.getName();
  }

  private static String filterName(Class<?> rowType) {
    return "filter." + rowType.getName();
  }

  @Override
  public void close() {
    shared.close();
  }
}
