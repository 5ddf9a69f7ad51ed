package dev.millrace.cli.show;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Prints a result: as one CSV for a program, or as a table for a person. */
public final class ResultPrinter {
  static final String NULL = "NULL";

  private final OutputStream out;
  private final Layout layout;
  private final Configuration conf;

  /** Prints to a stream, which stays open. A layout's options apply if its format is CSV. */
  public ResultPrinter(OutputStream out, Layout layout, Configuration conf) {
    this.out = new KeptOpen(out);
    this.layout = "csv".equals(layout.format()) ? layout : Layout.UNSTATED;
    this.conf = conf;
  }

  /** Prints all rows, or as many as the stream's reader wants. */
  public void print(Row row, RowReader rows, boolean asTable) throws IOException {
    try {
      if (asTable) {
        printTable(row, rows);
      } else {
        printCsv(row, rows);
      }
    } catch (IOException e) {
      if (!"Broken pipe".equals(e.getMessage())) {
        throw new IOException("cannot print the result: " + e.getMessage(), e);
      }
    }
  }

  private void printCsv(Row row, RowReader rows) throws IOException {
    try (RowWriter csv = Formats.named("csv").newWriter(conf, layout, row.columns(), out)) {
      while (rows.next()) {
        csv.write(row);
      }
    }
  }

  private void printTable(Row row, RowReader rows) throws IOException {
    try (Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8))) {
      List<Column> columns = row.columns();
      AlignedTable table =
          new AlignedTable(
              text,
              columns.stream().map(Column::name).toList(),
              columns.stream().map(column -> isNumber(column.type())).toList());
      while (rows.next()) {
        table.add(
            IntStream.range(0, row.size()).mapToObj(index -> cell(row.value(index))).toList());
      }
      table.finish();
    }
  }

  static boolean isNumber(ColumnType type) {
    return switch (type.kind()) {
      case INT, LONG, DECIMAL, DOUBLE -> true;
      case BOOLEAN, STRING, DATE, TIMESTAMP -> false;
    };
  }

  private static String cell(Value value) {
    return value.isNull() ? NULL : value.text();
  }

  private static final class KeptOpen extends FilterOutputStream {
    KeptOpen(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      flush();
    }
  }
}
