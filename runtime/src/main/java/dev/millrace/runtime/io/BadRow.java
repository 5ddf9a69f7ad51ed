package dev.millrace.runtime.io;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row that cannot be read as its table is declared. */
public final class BadRow {
  private final DataFile file;
  private final long line;
  private final @Nullable String column;
  private final String reason;
  private final @Nullable String text;

  /**
   * Describes a bad row.
   *
   * @param line the line on which it starts, or in a binary file its number, from 1
   * @param column the column at fault, or null if it is the row as a whole
   * @param text the row as the file has it, if the file is text
   */
  public BadRow(
      DataFile file, long line, @Nullable String column, String reason, @Nullable String text) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.reason = reason;
    this.text = text;
  }

  /** The file, line, column, reason and text, as the rejects file lists them. */
  public List<@Nullable Object> fields() {
    return Arrays.asList(file.toString(), line, column, reason, text);
  }

  /** Returns the message for the user. */
  @Override
  public String toString() {
    return file + ":" + line + ": " + (column == null ? "" : "column " + column + ": ") + reason;
  }
}
