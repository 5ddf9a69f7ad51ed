package dev.millrace.planner.graph;

import java.util.List;

/**
 * A shuffle and its reducer.
 *
 * @param actions what is done for each group, in order
 * @param reducesEmptyInput whether there is one group even without rows
 * @param estimates for the sides whose tables have statistics
 */
public record ReduceTask(
    KeyLayout key,
    Routing routing,
    List<Action> actions,
    boolean reducesEmptyInput,
    List<Traffic> estimates) {
  /** What the mappers are expected to make of one side, before they fold or cut it. */
  public record Traffic(RowLayout row, double rows, double bytes) {}
}
