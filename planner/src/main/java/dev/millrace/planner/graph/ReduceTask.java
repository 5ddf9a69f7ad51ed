package dev.millrace.planner.graph;

import java.util.List;

/**
 * A shuffle and its reducer.
 *
 * @param actions what is done for each group, in order
 * @param reducesEmptyInput whether there is one group even without rows
 */
public record ReduceTask(
    KeyLayout key, Routing routing, List<Action> actions, boolean reducesEmptyInput) {}
