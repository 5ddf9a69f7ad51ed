package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.WritableSerialization;

/** SequenceFiles. */
public final class SequenceFormat implements Format {
  /** Settings under which Hadoop loads no serializers but those of its own writables. */
  static Configuration writablesOnly() {
    Configuration conf = new Configuration(false);
    conf.set("io.serializations", WritableSerialization.class.getName());
    return conf;
  }

  static List<Column> columns(Records records) {
    return records.blockColumns != null ? records.blockColumns : Writables.columns(records);
  }

  @Override
  public String name() {
    return "sequence";
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return request.fromSchemas(
        file -> {
          try (Records records = new Records(request.conf(), Slice.whole(file))) {
            return columns(records);
          }
        });
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new SequenceReader(scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new BlockWriter(layout, columns, out);
  }

  @Override
  public String extension(Layout layout) {
    return ".seq";
  }

  @Override
  public long writerBytes(Layout layout) {
    return 1 << 20;
  }
}
