package dev.millrace.formats.parquet;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.IOException;

/** A column of one row group, which fills its value from any row of the current batch. */
abstract class BatchColumn {
  static final int BATCH_ROWS = 1024;

  final String name;
  final ColumnType type;
  final Value value;

  BatchColumn(String name, ColumnType type, Value value) {
    this.name = name;
    this.type = type;
    this.value = value;
  }

  /** The most rows that the next batch may have; at least one. */
  abstract int available() throws IOException;

  /** Decodes the next batch. */
  abstract void fill(int rows);

  /** Fills the value, and returns whether its type holds what is stored. */
  abstract boolean read(int row);
}
