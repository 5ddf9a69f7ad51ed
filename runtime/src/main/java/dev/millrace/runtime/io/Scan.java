package dev.millrace.runtime.io;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What a format is asked to read: which columns, into which values, and what to do with bad rows.
 */
public final class Scan {
  /** A stored column and the value that receives it. */
  public static final class Target {
    private final Column column;
    private final Value value;
    private final boolean deferred;

    private Target(Column column, Value value, boolean deferred) {
      this.column = column;
      this.value = value;
      this.deferred = deferred;
    }

    /** The column's name. */
    public String name() {
      return column.name();
    }

    /** The column's declared type. */
    public ColumnType type() {
      return column.type();
    }

    /** The value to fill. */
    public Value value() {
      return value;
    }

    /** Whether it may wait for {@link SliceReader#decodeRest}. */
    public boolean isDeferred() {
      return deferred;
    }
  }

  private final Configuration conf;
  private final Source source;
  private final Bounds bounds;
  private final List<Target> targets = new ArrayList<>();
  private final @Nullable Consumer<BadRow> rejects;

  /** Asks for the stored columns of {@code row}. Rows that are left out go to {@code rejects}. */
  public Scan(
      Configuration conf,
      Source source,
      Row row,
      Bounds bounds,
      @Nullable Consumer<BadRow> rejects) {
    this.conf = conf;
    this.source = source;
    this.bounds = bounds;
    this.rejects = rejects;
    List<Column> wanted = source.layout().storedColumns(row.columns());
    for (Column column : wanted) {
      Value value = row.value(row.indexOf(column.name()));
      targets.add(new Target(column, value, row.isDeferred(value) && !source.skipsBadRows()));
    }
    if (source.skipsBadRows()) { // Which rows go must not depend on the columns that a job needs.
      for (Column column : storedColumns()) {
        if (!wanted.contains(column)) {
          targets.add(new Target(column, column.type().newValue(), false));
        }
      }
    }
  }

  /** The Hadoop configuration. */
  public Configuration conf() {
    return conf;
  }

  /** The table. */
  public Source source() {
    return source;
  }

  /** The declared columns that are stored in the files. */
  public List<Column> storedColumns() {
    return source.layout().storedColumns(source.columns());
  }

  /** The limits of the wanted rows. */
  public Bounds bounds() {
    return bounds;
  }

  /** The columns to read. */
  public List<Target> targets() {
    return targets;
  }

  /**
   * Deals with a bad row: returns if the reader is to skip it, and else throws. The description is
   * asked for only when it is needed, since finding a line's number takes time.
   */
  public void reject(Slice slice, Supplier<BadRow> row) {
    if (rejects != null) {
      rejects.accept(row.get());
    } else if (!source.skipsBadRows() && !slice.isSample()) {
      throw new MillraceException(row.get().toString());
    }
  }

  /** As {@link #reject}, for a value that another type would hold. An inferred type must yield. */
  public void rejectMisfit(Slice slice, Supplier<BadRow> row) {
    if (source.isInferred() && !slice.isSample()) {
      throw new MillraceException(row.get() + " (" + Retry.WITH_WHOLE_INPUT_INFERRED.words() + ")");
    }
    reject(slice, row);
  }
}
