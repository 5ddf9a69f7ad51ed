package dev.millrace.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where and how a table or output is stored.
 *
 * @param path the {@code at} text, as written
 * @param format the format's name in lower case; empty when the files decide
 * @param options the format's options by lower-case name, in the order written, as plain text
 * @param partitionColumns names, spelt as the columns are
 */
public record Storage(
    Optional<String> path,
    Optional<String> format,
    Map<String, String> options,
    List<String> partitionColumns) {
  /** Nothing stated. */
  public static final Storage UNSTATED =
      new Storage(Optional.empty(), Optional.empty(), Map.of(), List.of());
}
