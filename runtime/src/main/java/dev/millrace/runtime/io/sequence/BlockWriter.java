package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.DefaultCodec;

/** Writes typed rows, a block to a record, as {@link RowBlocks} describes. */
final class BlockWriter implements RowWriter {
  private static final int BLOCK_BYTES = 1 << 16;
  private static final int MOST_ROWS = 1 << 16;

  private final FSDataOutputStream out;
  private final SequenceFile.Writer writer;
  private final ByteSink[] columns;
  private final ByteSink block = new ByteSink();
  private int rows;

  BlockWriter(Layout layout, List<Column> schema, OutputStream stream) throws IOException {
    Configuration conf = SequenceFormat.writablesOnly();
    out = new FSDataOutputStream(stream, null);
    writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.stream(out),
            SequenceFile.Writer.keyClass(IntWritable.class),
            SequenceFile.Writer.valueClass(BytesWritable.class),
            SequenceFile.Writer.metadata(RowBlocks.describe(schema)),
            compression(layout, conf));
    columns = new ByteSink[schema.size()];
    Arrays.setAll(columns, unused -> new ByteSink());
  }

  private static SequenceFile.Writer.Option compression(Layout layout, Configuration conf) {
    switch (Compression.ofOutput(layout)) {
      case NONE:
        return SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE);
      case GZIP:
        DefaultCodec deflate = new DefaultCodec();
        deflate.setConf(conf);
        return SequenceFile.Writer.compression(SequenceFile.CompressionType.RECORD, deflate);
      default:
        throw new MillraceException("the format sequence takes compression: \"gzip\" or \"none\"");
    }
  }

  @Override
  public void write(Row row) throws IOException {
    int size = 0;
    for (int index = 0; index < columns.length; index++) {
      row.value(index).write(columns[index]);
      size += columns[index].length();
    }
    if (++rows == MOST_ROWS || size >= BLOCK_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    block.setLength(0);
    for (ByteSink column : columns) {
      block.writeCount(column.length());
      block.write(column.bytes(), 0, column.length());
      column.setLength(0);
    }
    writer.append(new IntWritable(rows), new BytesWritable(block.bytes(), block.length()));
    rows = 0;
  }

  @Override
  public void close() throws IOException {
    try (Closeable unusedStream = out;
        Closeable unusedWriter = writer) {
      if (rows > 0) {
        flush();
      }
    }
  }
}
