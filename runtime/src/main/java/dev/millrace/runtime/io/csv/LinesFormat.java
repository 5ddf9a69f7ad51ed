package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.io.text.FieldParser;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextFormat;
import dev.millrace.runtime.io.text.TextOutput;
import dev.millrace.runtime.io.text.TextReader;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Text of one row a line, in one column. An empty line is the empty string. */
public final class LinesFormat extends TextFormat {
  /** Creates the format. */
  public LinesFormat() {
    super("lines", ".txt");
  }

  @Override
  public List<Column> infer(Inference request) {
    return List.of(new Column("line", ColumnType.STRING));
  }

  @Override
  public SliceReader newReader(Scan scan) {
    requireOne(scan.storedColumns());
    return new Reader(scan);
  }

  private static void requireOne(List<Column> columns) {
    if (columns.size() != 1) {
      throw new MillraceException("the format lines has one column, not " + columns);
    }
  }

  @Override
  public RowWriter newWriter(
      Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    requireOne(columns);
    return new Writer(new TextOutput(layout, out), columns.get(0));
  }

  private static final class Reader extends TextReader {
    private final @Nullable FieldParser parser;

    Reader(Scan scan) {
      super(scan);
      Spelling spelling = new Spelling("lines", scan.source().layout());
      parser =
          scan.targets().isEmpty() ? null : new FieldParser(scan.targets().get(0), spelling, false);
    }

    @Override
    protected Preamble preambleOf(DataFile file, byte[] opening) {
      return Preamble.ofLines(opening);
    }

    @Override
    public boolean next() throws IOException {
      while (rows.next()) {
        if (parser == null
            || parser.parseQuoted(rows.bytes(), rows.from(0), rows.to(0), rows.isAscii())) {
          return true;
        }
        reject(parser, rows.bytes(), rows.from(0), rows.to(0));
      }
      return finish();
    }
  }

  private static final class Writer implements RowWriter {
    private final TextOutput output;
    private final Column column;

    Writer(TextOutput output, Column column) {
      this.output = output;
      this.column = column;
    }

    @Override
    public void write(Row row) throws IOException {
      Value value = row.value(0);
      if (value.isNull()) {
        throw new MillraceException(
            "column "
                + column.name()
                + ": the format lines cannot hold a null; use filter or coalesce");
      }
      ByteSink out = output.buffer();
      int from = out.length();
      value.format(out);
      for (int at = from; at < out.length(); at++) {
        if (out.bytes()[at] == '\n' || (out.bytes()[at] == '\r' && at == out.length() - 1)) {
          throw new MillraceException(
              "column "
                  + column.name()
                  + ": the format lines cannot hold the line break in "
                  + Misfit.show(value.toString())
                  + "; write csv or jsonl");
        }
      }
      output.endRow();
    }

    @Override
    public void close() throws IOException {
      output.close();
    }
  }
}
