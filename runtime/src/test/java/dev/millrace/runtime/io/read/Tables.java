package dev.millrace.runtime.io.read;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.write.Parts;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/** Writes and reads tables as tasks do, without running a job. */
public final class Tables {
  public static final Configuration CONF = new Configuration();

  private Tables() {}

  /** Parses columns written as {@code "id: int; price: decimal(6,2)"}. */
  public static List<Column> columns(String text) {
    List<Column> columns = new ArrayList<>();
    for (String column : text.isEmpty() ? new String[0] : text.split("; ", -1)) {
      String[] parts = column.split(": ", -1);
      columns.add(new Column(parts[0], ColumnType.parse(parts[1])));
    }
    return columns;
  }

  /** Returns a layout whose options are given as name, value, name, value. */
  public static Layout layout(String format, String... options) {
    Map<String, String> byName = new HashMap<>();
    for (int index = 0; index < options.length; index += 2) {
      byName.put(options[index], options[index + 1]);
    }
    return new Layout(format, byName, List.of());
  }

  public static org.apache.hadoop.fs.Path hadoopPath(Path path) {
    return new org.apache.hadoop.fs.Path(path.toUri());
  }

  public static Source source(Path path, Layout layout, String columns) {
    return new Source("t", hadoopPath(path), layout, columns(columns));
  }

  /** Creates a file, and the folders above it. */
  public static Path file(Path path, String text) throws IOException {
    Files.createDirectories(path.getParent());
    return Files.writeString(path, text);
  }

  /** Returns the table with the columns that inference finds in a sample. */
  public static Source inferred(Path path, Layout layout, Consumer<String> warnings)
      throws IOException {
    Source unknown = source(path, layout, "");
    return new Source("t", unknown.path(), layout, Schemas.infer(CONF, unknown, false, warnings))
        .inferred();
  }

  public static List<TableSplit> splits(Source source, long splitBytes) throws IOException {
    return Splits.plan(CONF, 0, source, TableFiles.list(CONF, source), splitBytes);
  }

  /** Reads every row in one split, each as the text of its list of values. */
  public static List<String> texts(Source source) throws IOException {
    return read(source, Long.MAX_VALUE).stream().map(Object::toString).toList();
  }

  /** Reads every row, and recovers from a misguessed boundary as the driver does. */
  public static List<List<Object>> read(Source source, long splitBytes) throws IOException {
    List<TableSplit> splits = splits(source, splitBytes);
    try {
      return read(splits, source.columns(), new Bounds());
    } catch (MillraceException e) {
      if (!Retry.WITH_EXACT_SPLITS.cures(e.getMessage())) {
        throw e;
      }
      return read(Splits.exact(CONF, splits), source.columns(), new Bounds());
    }
  }

  /** Reads the last split first, so that no result relies on an earlier split failing sooner. */
  public static List<List<Object>> read(
      List<TableSplit> splits, List<Column> columns, Bounds bounds) throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    for (int index = splits.size() - 1; index >= 0; index--) {
      Row row = Row.withColumns(columns);
      List<List<Object>> ofSplit = new ArrayList<>();
      try (TableReader reader = new TableReader(CONF, splits.get(index), row, bounds)) {
        try {
          while (reader.next()) {
            ofSplit.add(row.toList());
          }
        } catch (RuntimeException e) {
          throw reader.explain(e);
        }
      }
      rows.addAll(0, ofSplit);
    }
    return rows;
  }

  /** Writes rows as one task's part of an output, and returns the table that reads them. */
  public static Source write(
      Path folder, Layout layout, List<Column> columns, List<? extends List<?>> rows)
      throws IOException {
    return write(CONF, folder, layout, columns, rows);
  }

  public static Source write(
      Configuration conf,
      Path folder,
      Layout layout,
      List<Column> columns,
      List<? extends List<?>> rows)
      throws IOException {
    Row row = Row.withColumns(columns);
    try (RowWriter writer = Parts.open(conf, layout, hadoopPath(folder), "part-r-00000")) {
      for (List<?> values : rows) {
        for (int index = 0; index < values.size(); index++) {
          row.value(index).setObject(values.get(index));
        }
        // Strings from a reader lie within a larger array, which writers copy from by the word.
        ByteSink encoded = new ByteSink();
        row.write(encoded);
        row.read(new ByteSource().reset(encoded.bytes(), 0));
        writer.write(row);
      }
    }
    Parts.complete(conf, layout, columns, hadoopPath(folder));
    return new Source("t", hadoopPath(folder), layout, columns);
  }
}
