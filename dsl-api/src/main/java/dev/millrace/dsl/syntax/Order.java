package dev.millrace.dsl.syntax;

/** One key after {@code by}. */
public record Order(Expression key, Direction direction, boolean nullsFirst) {
  /** The word after the key. */
  public enum Direction {
    UNSTATED,
    ASC,
    DESC
  }
}
