package dev.millrace.runtime.io;

import dev.millrace.runtime.row.Row;
import java.io.Closeable;
import java.io.IOException;

/** Takes rows, and is done with each before it returns. Nothing is complete until it is closed. */
public interface RowWriter extends Closeable {
  /** Writes a row. */
  void write(Row row) throws IOException;
}
