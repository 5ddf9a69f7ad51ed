package dev.millrace.planner.preview;

import com.google.common.collect.Sets;
import dev.millrace.plan.Plan;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The steps whose rows a join searches only to learn whether there is a match. If they lost a row,
 * an outer or anti join would show a row that the real run does not give.
 */
final class Lookups {
  private final Forest forest;
  private final Set<Plan> steps = Sets.newIdentityHashSet();
  private final Set<String> tables = new TreeSet<>();

  Lookups(Forest forest) {
    this.forest = forest;
    for (Plan step : forest.nodes()) {
      if (step instanceof Plan.Join join) {
        searchedSides(join).forEach(this::add);
      }
    }
  }

  private static List<Plan> searchedSides(Plan.Join join) {
    return switch (join.kind()) {
      case INNER -> List.of();
      case LEFT, SEMI, ANTI -> List.of(join.right());
      case RIGHT -> List.of(join.left());
      case FULL -> List.of(join.left(), join.right());
    };
  }

  private void add(Plan step) {
    if (!steps.add(step)) {
      return;
    }
    if (step instanceof Plan.Scan scan) {
      tables.add(scan.table().name());
    } else if (step instanceof Plan.Use use) {
      add(forest.let(use.let()));
    }
    Plans.inputs(step).forEach(this::add);
  }

  boolean contains(Plan step) {
    return steps.contains(step);
  }

  Set<String> tables() {
    return Set.copyOf(tables);
  }
}
