package dev.millrace.launcher;

import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.job.ResultReader;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An output that is kept in memory. */
final class KeptRows implements ResultReader {
  final List<Column> columns = new ArrayList<>();
  final List<List<@Nullable Object>> rows = new ArrayList<>();

  @Override
  public void read(Row row, RowReader reader) throws IOException {
    columns.addAll(row.columns());
    while (reader.next()) {
      rows.add(Collections.unmodifiableList(row.toList()));
    }
  }
}
