package dev.millrace.runtime.io.write;

import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Writes the part files of an output folder. */
public final class Parts {
  private Parts() {}

  /** Returns a writer of files with this name and the format's extension, made as rows arrive. */
  public static RowWriter open(Configuration conf, Layout layout, Path folder, String name) {
    return new RowWriter() {
      private @Nullable RowWriter writer;

      @Override
      public void write(Row row) throws IOException {
        if (writer == null) {
          writer =
              layout.partitionColumns().isEmpty()
                  ? create(conf, layout, row.columns(), folder, name)
                  : new PartitionedWriter(conf, layout, row.columns(), folder, name);
        }
        writer.write(row);
      }

      @Override
      public void close() throws IOException {
        RowWriter open = writer;
        writer = null;
        if (open != null) {
          open.close();
        }
      }
    };
  }

  /**
   * Completes a sink's folder after its job: makes sure that it exists and, unless it is
   * partitioned, that an empty result has one part, which holds its header or schema.
   */
  public static void complete(Configuration conf, Layout layout, List<Column> columns, Path folder)
      throws IOException {
    FileSystem system = FileAccess.fileSystem(conf, folder);
    system.mkdirs(folder);
    if (layout.partitionColumns().isEmpty()
        && system.listStatus(folder, path -> path.getName().startsWith("part-")).length == 0) {
      create(conf, layout, columns, folder, name(false, 0)).close();
    }
  }

  static String name(boolean isMap, int part) {
    String digits = Integer.toString(part);
    return (isMap ? "part-m-" : "part-r-") + "0".repeat(Math.max(0, 5 - digits.length())) + digits;
  }

  static RowWriter create(
      Configuration conf, Layout layout, List<Column> columns, Path folder, String name)
      throws IOException {
    Format format = Formats.ofOutput(layout);
    OutputStream out = FileAccess.create(conf, new Path(folder, name + format.extension(layout)));
    try {
      return format.newWriter(conf, layout, columns, out);
    } catch (IOException | RuntimeException e) {
      out.close();
      throw e;
    }
  }

  /** Closes every one, even after a failure, and throws the first failure. */
  static void closeAll(Collection<? extends Closeable> all) throws IOException {
    IOException first = null;
    for (Closeable each : all) {
      try {
        each.close();
      } catch (IOException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
