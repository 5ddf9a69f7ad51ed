package dev.millrace.formats.parquet;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;

/** Writes a Parquet file, with Snappy unless another compression is asked for. */
final class ParquetRowWriter implements RowWriter {
  private final ParquetWriter<Row> writer;

  ParquetRowWriter(Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    String codec = layout.option("compression", "snappy").toUpperCase(Locale.ROOT);
    writer =
        new Builder(new StreamFile(out), new RowSupport(columns))
            .withConf(conf)
            .withCompressionCodec(
                codec.equals("NONE")
                    ? CompressionCodecName.UNCOMPRESSED
                    : CompressionCodecName.valueOf(codec))
            .withRowGroupSize(conf.getLong("parquet.block.size", Stored.groupBytes(layout)))
            .build();
  }

  @Override
  public void write(Row row) throws IOException {
    writer.write(row);
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }

  private static final class Builder extends ParquetWriter.Builder<Row, Builder> {
    private final RowSupport support;

    Builder(OutputFile file, RowSupport support) {
      super(file);
      this.support = support;
    }

    @Override
    protected Builder self() {
      return this;
    }

    @Override
    @SuppressWarnings("deprecation") // It is abstract, and its successor calls it.
    protected WriteSupport<Row> getWriteSupport(Configuration conf) {
      return support;
    }
  }

  private static final class StreamFile implements OutputFile {
    private final OutputStream out;

    StreamFile(OutputStream out) {
      this.out = out;
    }

    @Override
    public PositionOutputStream create(long blockSize) throws IOException {
      return HadoopStreams.wrap(new FSDataOutputStream(out, null));
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) throws IOException {
      return create(blockSize);
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
