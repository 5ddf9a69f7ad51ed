package dev.millrace.runtime.job;

import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** A table that a pipeline reads: a file, a folder or a glob. */
public final class Input extends StoredDataset<Input> {
  private final List<Column> columns = new ArrayList<>();
  private boolean inferred;

  Input(String name) {
    super(name);
  }

  @Override
  Input self() {
    return this;
  }

  /** Declares the next column. */
  public Input column(String name, ColumnType type) {
    columns.add(new Column(name, type));
    return this;
  }

  /** Notes that the columns were read off a sample of the data. */
  public Input inferred() {
    inferred = true;
    return this;
  }

  Source sourceAt(Path path) {
    Source source = new Source(name(), path, layout(), columns);
    return inferred ? source.inferred() : source;
  }
}
