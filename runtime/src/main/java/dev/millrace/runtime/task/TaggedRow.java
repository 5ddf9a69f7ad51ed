package dev.millrace.runtime.task;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.SideLayout;
import dev.millrace.runtime.value.StringValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/**
 * A row of any class, inside one class. MRUnit, like Hadoop, refills one object with all of a
 * reducer's values, so a test gives a reducer the rows of several sides in this form.
 */
public final class TaggedRow extends Row {
  private final StringValue rowType = stringColumn("rowType");
  private final StringValue encoded = stringColumn("encoded");

  /** For Hadoop's serialisation. */
  public TaggedRow() {}

  /** Returns these rows, which must be in the order of their key, as a reducer's values. */
  public static List<Row> all(Row... rows) {
    List<Row> all = new ArrayList<>();
    for (Row row : rows) {
      ByteSink bytes = new ByteSink();
      row.write(bytes);
      TaggedRow tagged = new TaggedRow();
      tagged.rowType.set(row.getClass().getName());
      tagged.encoded.set(
          Base64.getEncoder()
              .encodeToString(Arrays.copyOf(bytes.bytes(), bytes.length() + ByteSink.SLACK)));
      all.add(tagged);
    }
    return all;
  }

  Row unwrap(ShuffleKey key) {
    for (SideLayout side : key.layouts()) {
      if (side.rowType().getName().equals(rowType.toString())) {
        Row row = Row.create(side.rowType());
        row.read(new ByteSource().reset(Base64.getDecoder().decode(encoded.toString()), 0));
        return row;
      }
    }
    throw new IllegalArgumentException(rowType + " is not a side of " + key.getClass());
  }
}
