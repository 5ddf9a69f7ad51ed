package dev.millrace.runtime.io.read;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.PartitionNames;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Sets a row's partition columns from folder names. */
final class PartitionValues {
  private PartitionValues() {}

  /** Fills those partition columns that the row has; {@code place} is for the message. */
  static void fill(Layout layout, List<String> folders, Row row, Object place) {
    for (int index = 0; index < row.size() && !folders.isEmpty(); index++) {
      Column column = row.columns().get(index);
      int level = layout.partitionLevel(column.name());
      if (level >= 0 && !parse(folders.get(level), column.type(), row.value(index))) {
        throw new MillraceException(
            place
                + ": the folder "
                + folders.get(level)
                + " does not hold a value of the partition column "
                + column);
      }
    }
  }

  private static boolean parse(String folder, ColumnType type, Value value) {
    String text = PartitionNames.value(folder);
    if (text == null) {
      value.setNull();
      return true;
    }
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return value.parse(Arrays.copyOf(bytes, bytes.length + ByteSink.SLACK), 0, bytes.length, type);
  }
}
