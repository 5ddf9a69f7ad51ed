package dev.millrace.formats.orc;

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

/** ORC. */
public final class OrcFormat implements Format {
  @Override
  public String name() {
    return "orc";
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return request.fromSchemas(file -> OrcReader.columns(request.conf(), file));
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new OrcReader(scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new OrcWriter(conf, layout, columns, out);
  }

  @Override
  public String extension(Layout layout) {
    return ".orc";
  }

  @Override
  public long writerBytes(Layout layout) {
    return 2 * Stored.groupBytes(layout);
  }
}
