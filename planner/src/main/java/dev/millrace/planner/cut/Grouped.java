package dev.millrace.planner.cut;

import dev.millrace.plan.SortKey;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import java.util.List;
import java.util.Optional;

/**
 * A plan's rows within a reducer.
 *
 * @param order how they are ordered within a group
 * @param row their class, if they come as they are from one side or holder
 * @param spine the side that they stream from, if dealing its rows among reducers would be harmless
 * @param routing a way to spread hot keys, which holds if no step that needs whole groups follows
 */
record Grouped(
    Flows flows,
    List<SortKey> order,
    Optional<RowLayout> row,
    Optional<RowLayout> spine,
    Optional<Routing> routing) {
  static Grouped computed(Flows flows, List<SortKey> order) {
    return new Grouped(flows, order, Optional.empty(), Optional.empty(), Optional.empty());
  }

  Grouped then(Step step) {
    return new Grouped(flows.add(step), order, Optional.empty(), spine, routing);
  }
}
