package dev.millrace.runtime.job;

import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.row.Row;
import java.io.IOException;

/** Takes the rows of an output that is handed over rather than published. */
@FunctionalInterface
public interface ResultReader {
  /** Reads the rows, in order. Each call of {@code rows.next()} refills {@code row}. */
  void read(Row row, RowReader rows) throws IOException;
}
