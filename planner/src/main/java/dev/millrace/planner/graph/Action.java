package dev.millrace.planner.graph;

import dev.millrace.plan.Origin;
import java.util.List;

/** One statement of a reducer. */
public sealed interface Action {
  /** Makes a holder of state ready for a new group. */
  record Reset(Holder holder) implements Action {}

  /** Gives each row of a source to the steps. */
  record Loop(Source source, List<Step> steps, Origin origin) implements Action {}

  /** Runs the body for each group of a sorter, whose rows are then its {@link Source.Side}. */
  record Groups(Holder.Sorter sorter, List<Action> body) implements Action {}
}
