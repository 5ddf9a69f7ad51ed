package dev.millrace.testkit;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads inline rows with the reader that pipelines use, and writes rows for messages. */
final class Csv {
  static final Map<String, String> OPTIONS = Map.of("separator", ",");

  private Csv() {}

  /**
   * Returns each row's values in the order of {@code columns}, all of which the header must name.
   */
  static List<List<@Nullable Object>> read(List<Column> columns, String text) {
    Configuration conf = new Configuration(false);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (TempFolder folder = new TempFolder()) {
      Source source =
          new Source(
              "rows", folder.write("rows", text), new Layout("csv", OPTIONS, List.of()), columns);
      TableSplit split = Splits.whole(0, source, TableFiles.list(conf, source));
      Row row = Row.withColumns(columns);
      try (TableReader reader = new TableReader(conf, split, row, new Bounds())) {
        while (reader.next()) {
          rows.add(row.toList());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  static <R extends Row> List<R> read(Class<R> type, String text) {
    return read(Row.create(type).columns(), text).stream()
        .map(values -> Row.of(type, values.toArray()))
        .toList();
  }

  static String header(List<Column> columns) {
    return columns.stream().map(column -> field(column.name())).collect(Collectors.joining(","));
  }

  static String line(List<Column> columns, List<@Nullable Object> values) {
    Row row = Row.withColumns(columns);
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      row.value(i).setObject(values.get(i));
      fields.add(row.value(i).isNull() ? "" : field(row.value(i).text()));
    }
    return String.join(",", fields);
  }

  private static String field(String text) {
    boolean plain =
        !text.isEmpty()
            && text.equals(text.strip())
            && text.chars().noneMatch(c -> ",\"\r\n".indexOf(c) >= 0);
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }
}
