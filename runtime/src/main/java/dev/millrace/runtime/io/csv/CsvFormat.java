package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.text.Boundaries;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Syntax;
import dev.millrace.runtime.io.text.TextFile;
import dev.millrace.runtime.io.text.TextFormat;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Delimited text. */
public final class CsvFormat extends TextFormat {
  private final Map<String, String> defaults;

  private CsvFormat(String name, Map<String, String> defaults) {
    super(name, "." + name);
    this.defaults = defaults;
  }

  /** Returns {@code csv}. */
  public static CsvFormat csv() {
    return new CsvFormat("csv", Map.of());
  }

  /** Returns {@code hive}, which differs from it only in its defaults. */
  public static CsvFormat hive() {
    return new CsvFormat(
        "hive", Map.of("header", "false", "separator", "\1", "quote", "", "null", "\\N"));
  }

  private Dialect dialect(Layout layout) {
    return new Dialect(name(), layout.withDefaults(defaults));
  }

  @Override
  public List<Column> infer(Inference request) throws IOException {
    return new CsvInference(dialect(request.source().layout()), request).columns();
  }

  @Override
  public SliceReader newReader(Scan scan) {
    return new CsvReader(dialect(scan.source().layout()), scan);
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    return new CsvWriter(dialect(layout), columns, out);
  }

  @Override
  public Optional<String> review(Configuration conf, Source source, DataFile file)
      throws IOException {
    Dialect dialect = dialect(source.layout());
    Opening opening =
        new Opening(dialect, file, new TextFile(conf, source.layout(), file).opening());
    return Header.find(dialect, source, opening)
        .paddedSeparator()
        .map(
            padded ->
                file
                    + ": a space follows each separator of the header, and strings keep their spaces; to drop them, use "
                    + name()
                    + "(separator: "
                    + Misfit.show(padded)
                    + ")");
  }

  @Override
  public boolean isMisguessed(Configuration conf, Source source, Slice slice) throws IOException {
    return dialect(source.layout()).quote != Syntax.NO_QUOTE
        && boundaries(conf, source, slice.file()).isMisguessed(slice);
  }

  @Override
  public List<Slice> exactSlices(Configuration conf, Source source, List<Slice> slices)
      throws IOException {
    return boundaries(conf, source, slices.get(0).file()).exact(slices);
  }

  private Boundaries boundaries(Configuration conf, Source source, DataFile file)
      throws IOException {
    Dialect dialect = dialect(source.layout());
    TextFile text = new TextFile(conf, source.layout(), file);
    return new Boundaries(
        text, Header.find(dialect, source, new Opening(dialect, file, text.opening())).preamble);
  }
}
