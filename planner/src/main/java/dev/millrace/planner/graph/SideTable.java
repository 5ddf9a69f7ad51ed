package dev.millrace.planner.graph;

/**
 * Rows or keys that the driver collects with a mapper and gives to every task.
 *
 * @param key the rows and what they are looked up by
 */
public record SideTable(Kind kind, KeyLayout.Side key, MapTask mapper) {
  /** What is shipped. */
  public enum Kind {
    BROADCAST,
    KEY_FILTER,
    /** A key filter that the driver may leave out. */
    OPTIONAL_KEY_FILTER
  }
}
