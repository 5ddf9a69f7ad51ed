package dev.millrace.planner.stats;

import java.util.Map;

/** Estimates by table name. They steer choices and never change rows. A table may be missing. */
public record Statistics(Map<String, TableStatistics> tables) {
  /** Nothing known. */
  public static final Statistics NONE = new Statistics(Map.of());
}
