package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The metadata of a SequenceFile of typed rows. In version 1 a record's key is a number of rows,
 * and its value has, column by column, a length and then each row's value as {@code Value.write}
 * gives it. Users keep these files, so any change needs a new version, and old ones must stay
 * readable.
 */
final class RowBlocks {
  private static final String VERSION = "1";
  private static final Text VERSION_KEY = new Text("millrace.version");
  private static final String NAME_KEY = "millrace.column.";
  private static final String TYPE_KEY = "millrace.type.";

  private RowBlocks() {}

  static SequenceFile.Metadata describe(List<Column> columns) {
    SequenceFile.Metadata metadata = new SequenceFile.Metadata();
    metadata.set(VERSION_KEY, new Text(VERSION));
    for (int index = 0; index < columns.size(); index++) {
      metadata.set(new Text(NAME_KEY + index), new Text(columns.get(index).name()));
      metadata.set(new Text(TYPE_KEY + index), new Text(columns.get(index).type().toString()));
    }
    return metadata;
  }

  /** Returns the columns, or null if another program wrote the file. */
  static @Nullable List<Column> columns(SequenceFile.Metadata metadata, DataFile file) {
    Text version = metadata.get(VERSION_KEY);
    if (version == null) {
      return null;
    }
    if (!version.toString().equals(VERSION)) {
      throw new MillraceException(
          file
              + ": its rows are in format version "
              + version
              + ", which needs a later release of Millrace");
    }
    List<Column> columns = new ArrayList<>();
    for (Text name = metadata.get(new Text(NAME_KEY + 0));
        name != null;
        name = metadata.get(new Text(NAME_KEY + columns.size()))) {
      columns.add(
          new Column(
              name.toString(),
              ColumnType.parse(metadata.get(new Text(TYPE_KEY + columns.size())).toString())));
    }
    return columns;
  }
}
