package dev.millrace.formats.parquet;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Parquet. */
public final class ParquetFormat implements Format {
  @Override
  public String name() {
    return "parquet";
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return request.fromSchemas(file -> new ParquetInput(request.conf(), file).columns());
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new ParquetReader(scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new ParquetRowWriter(conf, layout, columns, out);
  }

  @Override
  public String extension(Layout layout) {
    return ".parquet";
  }

  @Override
  public long writerBytes(Layout layout) {
    return 2 * Stored.groupBytes(layout);
  }
}
