package dev.millrace.plan;

import java.util.List;

/**
 * An input.
 *
 * @param inferred whether the columns were read off the data rather than declared
 */
public record Table(
    String name, List<Field> fields, Storage storage, boolean inferred, Origin origin) {
  /** A column of a table. */
  public record Field(String name, Type type) {}
}
