package dev.millrace.runtime.io.write;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.PartitionNames;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Writes each row below the folders of its partition values. Only so many files are open at once;
 * the rows of further partitions wait on the local disk, so that each still gets one file, in
 * order.
 */
final class PartitionedWriter implements RowWriter {
  /** The setting that limits the files which one task has open for one output. */
  static final String MAX_OPEN_FILES = "millrace.output.maxOpenFiles";

  private static final int USUAL_OPEN_FILES = 200;
  private static final int SHARE_OF_HEAP = 16;
  private static final int LONGEST_NAME_BYTES = 255;

  private final Configuration conf;
  private final Layout layout;
  private final List<Column> columns;
  private final Path folder;
  private final String name;
  private final int[] partitionIndexes;
  private final int[] storedIndexes;
  private final Row stored;
  private final int maxOpen;
  private final Map<ByteBuffer, RowWriter> open = new HashMap<>();
  private final ByteSink key = new ByteSink();
  private Overflow overflow;

  PartitionedWriter(
      Configuration conf, Layout layout, List<Column> columns, Path folder, String name) {
    this.conf = conf;
    this.layout = layout;
    this.columns = columns;
    this.folder = folder;
    this.name = name;
    stored = Row.withColumns(layout.storedColumns(columns));
    if (stored.size() == 0) {
      throw new MillraceException(
          "an output needs a column besides those that it is partitioned by");
    }
    storedIndexes = stored.columns().stream().mapToInt(columns::indexOf).toArray();
    partitionIndexes = new int[layout.partitionColumns().size()];
    for (int index = 0; index < columns.size(); index++) {
      int level = layout.partitionLevel(columns.get(index).name());
      if (level >= 0) {
        partitionIndexes[level] = index;
      }
    }
    long affordable =
        Runtime.getRuntime().maxMemory()
            / SHARE_OF_HEAP
            / Formats.ofOutput(layout).writerBytes(layout);
    maxOpen =
        Math.max(1, conf.getInt(MAX_OPEN_FILES, (int) Math.min(USUAL_OPEN_FILES, affordable)));
    overflow = new Overflow(0);
  }

  @Override
  public void write(Row row) throws IOException {
    key.setLength(0);
    for (int index : partitionIndexes) {
      row.value(index).write(key);
    }
    ByteBuffer partition = ByteBuffer.wrap(key.bytes(), 0, key.length());
    RowWriter writer = open.get(partition);
    if (writer == null) {
      if (open.size() == maxOpen) {
        overflow.add(key, row);
        return;
      }
      writer = Parts.create(conf, layout, stored.columns(), folderOf(row), name);
      open.put(ByteBuffer.wrap(Arrays.copyOf(key.bytes(), key.length())), writer);
    }
    for (int index = 0; index < storedIndexes.length; index++) {
      stored.value(index).set(row.value(storedIndexes[index]));
    }
    writer.write(stored);
  }

  private Path folderOf(Row row) {
    Path path = folder;
    for (int index : partitionIndexes) {
      String column = columns.get(index).name();
      String child = PartitionNames.folder(column, text(row.value(index)));
      if (child.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES) {
        throw new MillraceException(
            "column "
                + column
                + ": "
                + Misfit.show(row.value(index).toString())
                + " is too long to name a partition folder, whose name has at most "
                + LONGEST_NAME_BYTES
                + " bytes");
      }
      path = new Path(path, child);
    }
    return path;
  }

  private static @Nullable String text(Value value) {
    if (value.isNull()) {
      return null;
    }
    ByteSink text = new ByteSink();
    value.format(text);
    return new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    try (Overflow waiting = overflow) {
      closeFiles();
      for (int bucket = 0; bucket < Overflow.BUCKETS; bucket++) {
        if (waiting.has(bucket)) {
          overflow = waiting.deeper();
          waiting.replay(bucket, Row.withColumns(columns), this);
          close();
        }
      }
    }
  }

  private void closeFiles() throws IOException {
    List<RowWriter> writers = new ArrayList<>(open.values());
    open.clear();
    Parts.closeAll(writers);
  }
}
