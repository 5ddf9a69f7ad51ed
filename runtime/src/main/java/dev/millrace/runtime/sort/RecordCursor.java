package dev.millrace.runtime.sort;

import org.jspecify.annotations.Nullable;

/** Records in the order of their keys. */
public interface RecordCursor {
  /** Returns the next record, valid until the next call; or null, from the end on. */
  @Nullable RecordView next();
}
