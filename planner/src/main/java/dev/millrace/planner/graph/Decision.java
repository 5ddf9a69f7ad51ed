package dev.millrace.planner.graph;

import dev.millrace.plan.Origin;
import java.util.List;

/**
 * A choice that the planner made.
 *
 * @param origin the step that it concerns
 * @param reason a sentence without figures, so that generated comments do not follow the data
 * @param figures the estimates behind it and the costs of the alternatives; empty without
 *     statistics
 */
public record Decision(Origin origin, String reason, List<String> figures) {
  /** A choice that needed no estimates. */
  public Decision(Origin origin, String reason) {
    this(origin, reason, List.of());
  }
}
