package dev.millrace.runtime.io;

import dev.millrace.runtime.row.Column;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a table or an output is stored: its format, that format's options, and its partitioning. */
public final class Layout {
  /** Nothing is stated: an input's files decide their format, and an output is CSV. */
  public static final Layout UNSTATED = new Layout(null, Map.of(), List.of());

  /** The typed rows that pass between jobs. */
  public static final Layout INTERMEDIATE = new Layout("sequence", Map.of(), List.of());

  private final @Nullable String format;
  private final Map<String, String> options;
  private final List<String> partitionColumns;

  /** Creates a layout. The format's name and the options' names are in lower case. */
  public Layout(
      @Nullable String format, Map<String, String> options, List<String> partitionColumns) {
    this.format = format;
    this.options = new TreeMap<>(options);
    this.partitionColumns = List.copyOf(partitionColumns);
  }

  /** The name of the format, or null if none is stated. */
  public @Nullable String format() {
    return format;
  }

  /** The text of an option, or null if it is not set. */
  public @Nullable String option(String name) {
    return options.get(name);
  }

  /** The text of an option, or {@code fallback} if it is not set. */
  public String option(String name, String fallback) {
    return options.getOrDefault(name, fallback);
  }

  /** Whether an option is true, or {@code fallback} if it is not set. */
  public boolean flag(String name, boolean fallback) {
    String text = options.get(name);
    return text == null ? fallback : Boolean.parseBoolean(text);
  }

  /** Returns this layout with these options wherever it sets none of that name. */
  public Layout withDefaults(Map<String, String> defaults) {
    Map<String, String> merged = new TreeMap<>(defaults);
    merged.putAll(options);
    return new Layout(format, merged, partitionColumns);
  }

  /** The columns whose values are in folder names, outermost first. */
  public List<String> partitionColumns() {
    return partitionColumns;
  }

  /** The position of a column among the partition columns, or -1. */
  public int partitionLevel(String column) {
    for (int level = 0; level < partitionColumns.size(); level++) {
      if (partitionColumns.get(level).equalsIgnoreCase(column)) {
        return level;
      }
    }
    return -1;
  }

  /** Returns those of the columns that are stored in the files. */
  public List<Column> storedColumns(List<Column> columns) {
    List<Column> stored = new ArrayList<>();
    for (Column column : columns) {
      if (partitionLevel(column.name()) < 0) {
        stored.add(column);
      }
    }
    return stored;
  }

  void write(DataOutput out) throws IOException {
    Wire.writeText(out, format == null ? "" : format);
    Wire.writeTexts(out, options.keySet());
    Wire.writeTexts(out, options.values());
    Wire.writeTexts(out, partitionColumns);
  }

  static Layout read(DataInput in) throws IOException {
    String format = Wire.readText(in);
    List<String> names = Wire.readTexts(in);
    List<String> values = Wire.readTexts(in);
    Map<String, String> options = new TreeMap<>();
    for (int index = 0; index < names.size(); index++) {
      options.put(names.get(index), values.get(index));
    }
    return new Layout(format.isEmpty() ? null : format, options, Wire.readTexts(in));
  }

  @Override
  public String toString() {
    return (format == null ? "" : format) + options + partitionColumns;
  }
}
