package dev.millrace.runtime.io;

import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/** A request to find a table's columns in its files. */
public final class Inference {
  private static final int SAMPLE_FILES = 4;
  private static final int SAMPLE_ROWS = 2000;

  private final Configuration conf;
  private final Source source;
  private final List<DataFile> files;
  private final boolean wholeInput;
  private final Consumer<String> warnings;

  /** Asks for the columns of these files, from all their rows or from a sample. */
  public Inference(
      Configuration conf,
      Source source,
      List<DataFile> files,
      boolean wholeInput,
      Consumer<String> warnings) {
    this.conf = conf;
    this.source = source;
    this.files = files;
    this.wholeInput = wholeInput;
    this.warnings = warnings;
  }

  /** The Hadoop configuration. */
  public Configuration conf() {
    return conf;
  }

  /** The table. */
  public Source source() {
    return source;
  }

  /** The files to look at; at least one. */
  public List<DataFile> files() {
    if (wholeInput || files.size() <= SAMPLE_FILES) {
      return files;
    }
    List<DataFile> scattered = new ArrayList<>();
    for (int index = 0; index < SAMPLE_FILES; index++) {
      scattered.add(files.get(index * (files.size() - 1) / (SAMPLE_FILES - 1)));
    }
    return scattered;
  }

  /** How many rows of each file to look at. */
  public long rowsPerFile() {
    return wholeInput ? Long.MAX_VALUE : SAMPLE_ROWS;
  }

  /** Reads the columns that a file states. */
  public interface SchemaReader {
    /** Returns the columns of one file. */
    List<Column> columns(DataFile file) throws IOException;
  }

  /**
   * Returns the columns that the first file states, each in a type that serves the other files too.
   */
  public List<Column> fromSchemas(SchemaReader reader) throws IOException {
    List<Column> columns = new ArrayList<>();
    for (DataFile file : files()) {
      List<Column> stated = reader.columns(file);
      if (columns.isEmpty()) {
        columns.addAll(stated);
      }
      for (Column other : stated) {
        columns.replaceAll(
            column ->
                column.name().equalsIgnoreCase(other.name())
                    ? new Column(column.name(), Conversion.common(column.type(), other.type()))
                    : column);
      }
    }
    return columns;
  }

  /** Tells the user of a column that may not have the type they expect. */
  public void warn(String message) {
    warnings.accept(message);
  }
}
