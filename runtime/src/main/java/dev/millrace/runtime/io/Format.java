package dev.millrace.runtime.io;

import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/**
 * A file format. Those outside the runtime are found by {@link java.util.ServiceLoader} when first
 * needed, so an implementation touches its library only once it reads or writes.
 */
public interface Format {
  /** The name that pipelines use. */
  String name();

  /** Returns the columns that are stored in a table's files. */
  List<Column> infer(Inference request) throws IOException;

  /** Returns a reader, on no slice yet. */
  SliceReader newReader(Scan scan);

  /** Returns a writer of rows that have exactly these columns. It closes {@code out}. */
  RowWriter newWriter(Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException;

  /** The end of a part file's name, with its dot. */
  String extension(Layout layout);

  /** Roughly how much memory an open writer holds. */
  long writerBytes(Layout layout);

  /** Returns a warning if this file reads, but probably not as its owner means it to. */
  default Optional<String> review(Configuration conf, Source source, DataFile file)
      throws IOException {
    return Optional.empty();
  }

  /** Whether slices of this file can be read apart. */
  default boolean isSplittable(Layout layout, DataFile file) {
    return true;
  }

  /** Whether a reader guessed, and guessed wrongly, where this slice's first row starts. */
  default boolean isMisguessed(Configuration conf, Source source, Slice slice) throws IOException {
    return false;
  }

  /**
   * Returns slices with the same rows as these, which cover one file in order, that need no guess.
   */
  default List<Slice> exactSlices(Configuration conf, Source source, List<Slice> slices)
      throws IOException {
    return slices;
  }
}
