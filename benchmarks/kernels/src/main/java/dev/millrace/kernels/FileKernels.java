package dev.millrace.kernels;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.io.write.Parts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Reading and writing local files that stay in the page cache. */
public class FileKernels extends Kernel {
  @Param({"csv", "sequence"})
  public String format = "csv";

  private final Configuration conf = new Configuration(false);
  private final java.nio.file.Path folder;

  /** Makes a temporary folder. */
  public FileKernels() {
    try {
      folder = Files.createTempDirectory("millrace-kernels");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the file that is scanned. */
  @Setup
  public void prepare() throws IOException {
    write();
  }

  /** Deletes the folder. */
  @TearDown
  public void delete() {
    FileUtil.fullyDelete(folder.toFile());
  }

  /** Formats and writes rows. */
  @Benchmark
  public void write() throws IOException {
    FileUtil.fullyDeleteContents(folder.toFile());
    try (RowWriter out = Parts.open(conf, layout(), new Path(folder.toUri()), "part-r-00000")) {
      for (int index = 0; index < Order.COUNT; index++) {
        out.write(orders.get(index));
      }
    }
  }

  /** Reads and parses rows. */
  @Benchmark
  public long scan() throws IOException {
    Order order = new Order();
    Source source = new Source("orders", new Path(folder.toUri()), layout(), order.columns());
    TableSplit split = Splits.whole(0, source, TableFiles.list(conf, source));
    long sum = 0;
    try (TableReader reader = new TableReader(conf, split, order, new Bounds())) {
      while (reader.next()) {
        sum += order.oid.get();
      }
    }
    return sum;
  }

  private Layout layout() {
    return new Layout(format, Map.of(), List.of());
  }
}
