package dev.millrace.runtime.io;

import java.io.Closeable;
import java.io.IOException;

/**
 * Fills one row again and again. Its strings may point into the reader's buffer until the next
 * call.
 */
public interface RowReader extends Closeable {
  /** Moves to the next row, or returns false if there is none. */
  boolean next() throws IOException;
}
