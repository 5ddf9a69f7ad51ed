package dev.millrace.planner.tree;

import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Plan;

/** Names plans in the pipeline's own words. Jobs and generated classes are named from these. */
public final class Titles {
  private Titles() {}

  /** Returns the table or let whose rows flow through the plan. */
  public static String subject(Plan plan) {
    if (plan instanceof Plan.Scan scan) {
      return scan.table().name();
    }
    return plan instanceof Plan.Use use ? use.let() : subject(Plans.mainInput(plan));
  }

  /** Returns a few words for the plan's last step that is more than a filter or a derive. */
  public static String of(Plan plan) {
    String subject = subject(plan);
    if (plan instanceof Plan.Join join) {
      return subject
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
