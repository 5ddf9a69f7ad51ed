package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.row.Row;

/** Where a mapper's keyed rows go: the shuffle, a sample, a broadcast table or a key filter. */
public interface ShuffleSink {
  /** Takes a copy of a row whose key is {@code key.of(row)}. It may change the key's route. */
  void write(ShuffleKey key, Row row);

  /** Passes on whatever is still held, once the mapper has ended. */
  default void finish() {}
}
