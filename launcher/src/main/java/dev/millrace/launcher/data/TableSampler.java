package dev.millrace.launcher.data;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** Measures one table. Bad rows are left out. */
final class TableSampler {
  /** Sketches of 16 KB, whose standard error is about 0.6%. */
  private static final int SKETCH_PRECISION = 14;

  private final Configuration conf;
  private final Source source;
  private final List<DataFile> files;
  private final Row row;

  TableSampler(Configuration conf, Source source) throws IOException {
    this.conf = conf;
    this.source = source;
    files = TableFiles.list(conf, source);
    row = Row.withColumns(source.columns());
  }

  TableStatistics sample(SampleSize size) throws IOException {
    TableSplit slices = Splits.sample(conf, 0, source, files, size.slices(), size.bytesEach());
    List<ColumnSample> samples = Stream.generate(ColumnSample::new).limit(row.size()).toList();
    long rows = 0;
    try (RowReader reader = new TableReader(conf, slices, row, new Bounds())) {
      for (; reader.next(); rows++) {
        for (int index = 0; index < row.size(); index++) {
          samples.get(index).add(row.value(index));
        }
      }
    }
    long bytes = files.stream().mapToLong(DataFile::length).sum();
    if (rows == 0 && slices.getLength() < bytes) {
      throw new IOException("table '" + source.name() + "' has no readable row in its sample");
    }
    double share = bytes == 0 ? 1 : (double) slices.getLength() / bytes;
    Map<String, ColumnStatistics> columns = new LinkedHashMap<>();
    for (int index = 0; index < row.size(); index++) {
      columns.put(row.columns().get(index).name(), samples.get(index).summarize(share));
    }
    return new TableStatistics(Math.round(rows / share), bytes, columns);
  }

  /** Replaces what a sample tells worst, the counts of rows and of distinct values. */
  TableStatistics refineByScan(TableStatistics sampled) throws IOException {
    List<UltraLogLog> sketches =
        Stream.generate(() -> UltraLogLog.create(SKETCH_PRECISION)).limit(row.size()).toList();
    Hasher64 hasher = Hashing.komihash5_0();
    ByteSink key = new ByteSink();
    long rows = 0;
    try (RowReader reader =
        new TableReader(
            conf, Splits.whole(0, source.skippingBadRows(), files), row, new Bounds())) {
      for (; reader.next(); rows++) {
        for (int index = 0; index < row.size(); index++) {
          if (!row.value(index).isNull()) {
            key.setLength(0);
            row.value(index).writeKey(key, false, false);
            sketches.get(index).add(hasher.hashBytesToLong(key.bytes(), 0, key.length()));
          }
        }
      }
    }
    Map<String, ColumnStatistics> columns = new LinkedHashMap<>(sampled.columns());
    long counted = rows;
    columns.replaceAll(
        (name, column) ->
            new ColumnStatistics(
                Math.min(
                    counted,
                    Math.round(sketches.get(row.indexOf(name)).getDistinctCountEstimate())),
                column.nullShare(),
                column.width(),
                column.quantiles(),
                column.frequent()));
    return new TableStatistics(rows, sampled.bytes(), columns);
  }
}
