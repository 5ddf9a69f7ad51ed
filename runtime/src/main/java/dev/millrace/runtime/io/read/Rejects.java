package dev.millrace.runtime.io.read;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.BadRow;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.PartitionNames;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Sets aside the rows that readers of {@link Source#skippingBadRows} leave out. It makes a pass of
 * its own, so each is kept once however often, and however far, the jobs read the table.
 */
public final class Rejects {
  /** The columns of the files that are written. */
  public static final List<Column> COLUMNS =
      List.of(
          new Column("file", ColumnType.STRING),
          new Column("line", ColumnType.LONG),
          new Column("column", ColumnType.STRING),
          new Column("reason", ColumnType.STRING),
          new Column("row", ColumnType.STRING));

  private final Configuration conf;
  private final Path file;
  private final Row entry = Row.withColumns(COLUMNS);
  private @Nullable RowWriter writer;
  private long count;

  private Rejects(Configuration conf, Path file) {
    this.conf = conf;
    this.file = file;
  }

  /**
   * Writes the bad rows of these files, if there are any, as CSV in {@code folder/TABLE/}, and
   * returns their number. Call it once for each input.
   */
  public static long collect(Configuration conf, Source source, List<DataFile> files, Path folder)
      throws IOException {
    Path table = new Path(folder, PartitionNames.escape(source.name()).replace(".", "%2E"));
    Rejects rejects = new Rejects(conf, new Path(table, "part-00000.csv"));
    Row none = Row.withColumns(List.of());
    Scan scan = new Scan(conf, source.skippingBadRows(), none, new Bounds(), rejects::add);
    try (TableReader reader =
        new TableReader(scan, Splits.whole(0, source, files).slices(), none)) {
      while (reader.next()) {
        // Only the rows that the reader passes over are of interest.
      }
    } finally {
      if (rejects.writer != null) {
        rejects.writer.close();
      }
    }
    return rejects.count;
  }

  private void add(BadRow row) {
    List<@Nullable Object> fields = row.fields();
    for (int index = 0; index < fields.size(); index++) {
      entry.value(index).setObject(fields.get(index));
    }
    try {
      if (writer == null) {
        writer =
            Formats.named("csv")
                .newWriter(conf, Layout.UNSTATED, COLUMNS, FileAccess.create(conf, file));
      }
      writer.write(entry);
    } catch (IOException e) {
      throw new MillraceException(
          "cannot write " + FileAccess.display(file) + ": " + e.getMessage(), e);
    }
    count++;
  }
}
