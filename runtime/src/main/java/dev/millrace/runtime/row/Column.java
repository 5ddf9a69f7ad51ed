package dev.millrace.runtime.row;

import dev.millrace.runtime.value.ColumnType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name and type of a column. */
public final class Column {
  private final String name;
  private final ColumnType type;

  /** Creates a column. */
  public Column(String name, ColumnType type) {
    this.name = name;
    this.type = type;
  }

  /** The name, as declared. */
  public String name() {
    return name;
  }

  /** The type. */
  public ColumnType type() {
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column
        && name.equals(((Column) other).name)
        && type.equals(((Column) other).type);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, type);
  }

  @Override
  public String toString() {
    return name + ": " + type;
  }
}
