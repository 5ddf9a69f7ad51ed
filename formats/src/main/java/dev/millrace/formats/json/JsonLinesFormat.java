package dev.millrace.formats.json;

import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextFormat;
import dev.millrace.runtime.io.text.TextOutput;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** JSON Lines. */
public final class JsonLinesFormat extends TextFormat {
  /** Creates the format. */
  public JsonLinesFormat() {
    super("jsonl", ".jsonl");
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return new JsonInference(request).columns();
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new JsonReader(scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new JsonWriter(new TextOutput(layout, out), new Spelling(name(), layout), columns);
  }
}
