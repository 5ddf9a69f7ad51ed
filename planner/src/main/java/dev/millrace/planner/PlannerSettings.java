package dev.millrace.planner;

/**
 * What the user may tell the planner.
 *
 * @param broadcastMaxBytes the largest table to broadcast without a hint; zero for none
 */
public record PlannerSettings(long broadcastMaxBytes) {
  /** The settings when nothing is said. */
  public static final PlannerSettings DEFAULT = new PlannerSettings(64L << 20);
}
