package dev.millrace.dsl.check;

import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Storage;
import java.util.List;

/**
 * The rows after a step.
 *
 * @param order what a {@code limit} or {@code write} here would follow
 * @param length the most steps between an input and here
 */
record Relation(Plan plan, Scope scope, List<SortKey> order, int length) {
  /** The result of a step that keeps the order. */
  Relation then(Plan next, Scope names) {
    return new Relation(next, names, order, length + 1);
  }

  /** The result of a step that sets the order, or with no keys forgets it. */
  Relation reordered(Plan next, Scope names, List<SortKey> keys) {
    return new Relation(next, names, keys, length + 1);
  }

  /** The result of a step that also reads {@code other}. */
  Relation combined(Relation other, Plan next, Scope names) {
    return new Relation(next, names, List.of(), Math.max(length, other.length) + 1);
  }

  /** These rows as an output that is named after the step. Column names may repeat. */
  Program.Output asOutput(Origin step) {
    List<Program.OutputColumn> columns =
        scope.columns().stream().map(c -> new Program.OutputColumn(c.name(), c.symbol())).toList();
    return new Program.Output(step.text(), plan, columns, order, Storage.UNSTATED, step);
  }

  Relation seenAs(Scope names) {
    return new Relation(plan, names, order, length);
  }
}
