package dev.millrace.formats.avro;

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

/** Avro's container files. */
public final class AvroFormat implements Format {
  @Override
  public String name() {
    return "avro";
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return request.fromSchemas(file -> AvroInput.columns(request.conf(), file));
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new AvroReader(scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new AvroWriter(layout, columns, out);
  }

  @Override
  public String extension(Layout layout) {
    return ".avro";
  }

  @Override
  public long writerBytes(Layout layout) {
    return 1 << 20;
  }
}
