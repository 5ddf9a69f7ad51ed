package dev.millrace.runtime.io;

import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** A table to read: an input of the pipeline, or the rows that an earlier job left. */
public final class Source {
  private final String name;
  private final Path path;
  private final Layout layout;
  private final List<Column> columns;
  private final boolean inferred;
  private final boolean skipsBadRows;

  /**
   * Describes a table.
   *
   * @param path a file, folder or glob
   * @param columns every declared column, partition columns included; empty if they are unknown
   */
  public Source(String name, Path path, Layout layout, List<Column> columns) {
    this(name, path, layout, columns, false, false);
  }

  private Source(
      String name,
      Path path,
      Layout layout,
      List<Column> columns,
      boolean inferred,
      boolean skipsBadRows) {
    this.name = name;
    this.path = path;
    this.layout = layout;
    this.columns = List.copyOf(columns);
    this.inferred = inferred;
    this.skipsBadRows = skipsBadRows;
  }

  /** Describes the folder that a job wrote through {@link Sink#intermediate}. */
  public static Source intermediate(String name, Path folder) {
    return new Source(name, folder, Layout.INTERMEDIATE, List.of());
  }

  /**
   * Returns this table, marked as having inferred columns: no value may lose anything to its type.
   */
  public Source inferred() {
    return new Source(name, path, layout, columns, true, skipsBadRows);
  }

  /** Returns this table without the rows in which any declared column is bad. */
  public Source skippingBadRows() {
    return new Source(name, path, layout, columns, inferred, true);
  }

  /** The table's name. */
  public String name() {
    return name;
  }

  /** The file, folder or glob. */
  public Path path() {
    return path;
  }

  /** How the table is stored. */
  public Layout layout() {
    return layout;
  }

  /** Every declared column. */
  public List<Column> columns() {
    return columns;
  }

  /** Whether the columns came from the data. */
  public boolean isInferred() {
    return inferred;
  }

  /** Whether readers leave bad rows out, rather than fail. */
  public boolean skipsBadRows() {
    return skipsBadRows;
  }

  /** Writes this description. */
  public void write(DataOutput out) throws IOException {
    Wire.writeText(out, name);
    Wire.writePath(out, path);
    layout.write(out);
    out.writeInt(columns.size());
    for (Column column : columns) {
      Wire.writeText(out, column.name());
      Wire.writeText(out, column.type().toString());
    }
    out.writeBoolean(inferred);
    out.writeBoolean(skipsBadRows);
  }

  /** Reads what {@link #write} wrote. */
  public static Source read(DataInput in) throws IOException {
    String name = Wire.readText(in);
    Path path = Wire.readPath(in);
    Layout layout = Layout.read(in);
    List<Column> columns = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      columns.add(new Column(Wire.readText(in), ColumnType.parse(Wire.readText(in))));
    }
    return new Source(name, path, layout, columns, in.readBoolean(), in.readBoolean());
  }
}
