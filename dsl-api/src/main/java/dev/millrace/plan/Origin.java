package dev.millrace.plan;

import org.jspecify.annotations.Nullable;

/**
 * Where a step or expression was written, and its text. All origins are equal, so that plans and
 * expressions compare by meaning alone.
 *
 * @param file the source's name, without folders
 * @param text the step or expression as a pipeline spells it, on one line
 */
public record Origin(String file, int line, int column, String text) {
  /** Returns {@code file:line:column}. */
  public String place() {
    return file + ":" + line + ":" + column;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Origin;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
