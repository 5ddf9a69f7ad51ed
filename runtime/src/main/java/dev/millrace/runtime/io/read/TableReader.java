package dev.millrace.runtime.io.read;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a split into one {@link Row}, taking its columns by name. Bad data is a {@link
 * MillraceException} that names its place.
 */
public final class TableReader implements RowReader {
  private final Scan scan;
  private final Row row;
  private final List<Slice> slices;
  private final Formats formats;
  private final Map<Format, SliceReader> readers = new HashMap<>();
  private @Nullable SliceReader current;
  private int opened;

  /** Prepares to fill {@code row}, which may skip rows outside the bounds. */
  public TableReader(Configuration conf, TableSplit split, Row row, Bounds bounds) {
    this(new Scan(conf, split.source(), row, bounds, null), split.slices(), row);
  }

  TableReader(Scan scan, List<Slice> slices, Row row) {
    this.scan = scan;
    this.row = row;
    this.slices = slices;
    this.formats = new Formats(scan.conf(), scan.source().layout());
  }

  @Override
  public boolean next() {
    try {
      return (current != null && current.next()) || nextSlice();
    } catch (IOException | RuntimeException e) {
      throw unreadable(slices.get(opened - 1).file(), e);
    }
  }

  private boolean nextSlice() throws IOException {
    close();
    while (opened < slices.size()) {
      Slice slice = slices.get(opened++);
      SliceReader reader =
          readers.computeIfAbsent(formats.of(slice.file()), format -> format.newReader(scan));
      current = reader;
      row.decodeRestWith(reader::decodeRest);
      PartitionValues.fill(
          scan.source().layout(), slice.file().partitionFolders(), row, slice.file());
      reader.open(slice);
      if (reader.next()) {
        return true;
      }
      close();
    }
    return false;
  }

  /** The share of the slices that has been read. */
  public float progress() {
    return slices.isEmpty() ? 1 : (current == null ? opened : opened - 0.5f) / slices.size();
  }

  /** Libraries report a damaged file with all sorts of exceptions, few of which name it. */
  static MillraceException unreadable(DataFile file, Exception failure) {
    if (failure instanceof MillraceException) {
      return (MillraceException) failure;
    }
    String cause = Objects.requireNonNullElse(failure.getMessage(), "it is damaged or cut short");
    return new MillraceException(file + ": cannot be read: " + cause, failure);
  }

  /**
   * Returns what to throw for any failure of a task that read rows from here. If a slice began
   * inside a quoted field its rows were not real, and the result says so to {@link
   * Retry#WITH_EXACT_SPLITS}; otherwise it is the failure itself.
   */
  public RuntimeException explain(RuntimeException failure) {
    if (Retry.WITH_EXACT_SPLITS.cures(failure.getMessage())) {
      return failure;
    }
    try {
      for (Slice slice : slices.subList(0, opened)) {
        if (slice.kind() == Slice.Kind.CUT
            && formats.of(slice.file()).isMisguessed(scan.conf(), scan.source(), slice)) {
          return new MillraceException(
              slice.file() + ": " + Retry.WITH_EXACT_SPLITS.words(), failure);
        }
      }
    } catch (MillraceException earlierInTheFile) {
      return earlierInTheFile;
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    return failure;
  }

  @Override
  public void close() throws IOException {
    SliceReader reader = current;
    current = null;
    if (reader != null) {
      reader.close();
    }
  }
}
