package dev.millrace.runtime.io;

import java.io.IOException;

/** Reads slices of one format in turn, keeping its buffers from one to the next. */
public interface SliceReader extends RowReader {
  /** Starts on a slice. The previous one has been closed. */
  void open(Slice slice) throws IOException;

  /** Decodes the current row's deferred columns, if this format defers any. */
  default void decodeRest() {}
}
