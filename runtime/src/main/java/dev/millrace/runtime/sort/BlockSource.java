package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;

/** Blocks of sorted records, in the order of their first keys. No block is empty. */
public interface BlockSource {
  /** Replaces the content of {@code block} with the next block, or returns false at the end. */
  boolean next(ByteSink block);
}
