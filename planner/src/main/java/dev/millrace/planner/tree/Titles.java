package dev.millrace.planner.tree;

import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Plan;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Names plans in the pipeline's own words. Jobs and generated classes are named from these. */
public final class Titles {
  private static final Comparator<Plan> AS_WRITTEN =
      Comparator.<Plan>comparingInt(plan -> plan.origin().line())
          .thenComparingInt(plan -> plan.origin().column());

  private Titles() {}

  /** Returns the table or let that the plan's rows are about. */
  public static String subject(Plan plan) {
    Plan source = source(plan);
    return source instanceof Plan.Scan scan ? scan.table().name() : ((Plan.Use) source).let();
  }

  /** Of an inner join's sides the one written first counts, however the planner has turned it. */
  private static Plan source(Plan plan) {
    if (plan instanceof Plan.Join join && join.kind() == JoinKind.INNER) {
      return Collections.min(List.of(source(join.left()), source(join.right())), AS_WRITTEN);
    }
    return Plans.inputs(plan).isEmpty() ? plan : source(Plans.mainInput(plan));
  }

  /** Returns a few words for the plan's last step that is more than a filter or a derive. */
  public static String of(Plan plan) {
    String subject = subject(plan);
    if (plan instanceof Plan.Join join) {
      return subject(join.left())
          + (join.kind() == JoinKind.ANTI ? " without " : " with ")
          + subject(join.right());
    } else if (plan instanceof Plan.Aggregate aggregate) {
      return aggregate.calls().isEmpty()
          ? "distinct " + subject
          : subject
              + (aggregate.keys().size() == 1
                  ? " per " + aggregate.keys().get(0).name()
                  : " totals");
    } else if (plan instanceof Plan.Window window) {
      return subject + " with " + window.calls().get(0).result().name();
    } else if (plan instanceof Plan.TopN top) {
      return (top.by().isEmpty() ? "some " : "top ") + subject;
    }
    return Plans.inputs(plan).isEmpty() ? subject : of(Plans.mainInput(plan));
  }
}
