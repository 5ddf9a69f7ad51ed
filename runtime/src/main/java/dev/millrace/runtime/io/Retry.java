package dev.millrace.runtime.io;

import org.jspecify.annotations.Nullable;

/**
 * Failures that a closer look at the input cures. Only text comes back from a cluster's tasks, so
 * each is known by words in its message.
 */
public enum Retry {
  /** A split began inside a quoted field: run the job again, on exact splits. */
  WITH_EXACT_SPLITS("a split boundary fell inside a quoted field"),
  /** A value does not fit an inferred type: infer from the whole input and compile again. */
  WITH_WHOLE_INPUT_INFERRED("the type was inferred from a sample");

  private final String words;

  Retry(String words) {
    this.words = words;
  }

  /** The words to put in a message. */
  public String words() {
    return words;
  }

  /** Whether this would cure the failure with this message, or with these task diagnostics. */
  public boolean cures(@Nullable String message) {
    return message != null && message.contains(words);
  }
}
