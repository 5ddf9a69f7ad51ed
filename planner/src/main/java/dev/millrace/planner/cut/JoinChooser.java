package dev.millrace.planner.cut;

import com.google.common.collect.Sets;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Titles;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Decides which joins run on the map side, and says why. */
final class JoinChooser {
  /**
   * A table of more than this share of the other side's rows is no bargain beside a shared shuffle.
   */
  private static final double LARGE_SHARE = 0.25;

  private final CostModel costs;
  private final Form form;
  private final Set<Plan> shuffledAnyway = Sets.newIdentityHashSet();

  JoinChooser(Forest forest, CostModel costs, Form form) {
    this.costs = costs;
    this.form = form;
    for (Plan node : forest.nodes()) {
      Plans.groupKey(node).ifPresent(key -> noteJoinOn(key, Plans.mainInput(node)));
    }
  }

  private void noteJoinOn(List<Symbol> key, Plan plan) {
    if (plan instanceof Plan.Filter || plan instanceof Plan.Derive) {
      noteJoinOn(key, Plans.mainInput(plan));
    } else if (plan instanceof Plan.Join join && KeySharing.joinKeyAmong(join, key).isPresent()) {
      shuffledAnyway.add(join);
    }
  }

  static boolean mustBroadcast(Plan.Join join) {
    return join.strategy() == JoinStrategy.BROADCAST || join.keys().isEmpty();
  }

  boolean broadcasts(Plan.Join join) {
    return choose(join).broadcast();
  }

  private record Choice(boolean broadcast, String because) {}

  private Choice choose(Plan.Join join) {
    if (join.keys().isEmpty()) {
      return new Choice(true, "every row meets all of it");
    } else if (join.strategy() != JoinStrategy.AUTO) {
      return new Choice(mustBroadcast(join), "the pipeline says so");
    } else if (join.kind() == JoinKind.FULL) {
      return new Choice(false, "a full join must see both sides whole");
    } else if (costs.broadcastMaxBytes() == 0) {
      return new Choice(false, "automatic broadcast is off");
    } else if (form != Form.BEST) {
      return new Choice(false, "this form works at any size");
    } else if (costs.estimate(join).isEmpty()) {
      return new Choice(true, "that needs no shuffle if it fits, which the driver tries");
    }
    Estimate left = costs.estimate(join.left()).orElseThrow();
    Estimate right = costs.estimate(join.right()).orElseThrow();
    if (!costs.prefersBroadcast(left, right)) {
      return new Choice(false, Titles.subject(join.right()) + " is too large to broadcast");
    }
    boolean shared = shuffledAnyway.contains(join) && right.rows() > left.rows() * LARGE_SHARE;
    return new Choice(
        !shared, shared ? "the next step needs a shuffle on this key anyway" : "it is small");
  }

  Decision explain(Plan.Join join) {
    Choice choice = choose(join);
    String right = Titles.subject(join.right());
    String what =
        choice.broadcast()
            ? "Broadcasts " + right
            : "Joins " + Titles.subject(join.left()) + " and " + right + " in the reducer";
    return new Decision(join.origin(), what + ", because " + choice.because() + ".", figures(join));
  }

  private List<String> figures(Plan.Join join) {
    if (costs.estimate(join).isEmpty()) {
      return List.of();
    }
    Estimate left = costs.estimate(join.left()).orElseThrow();
    Estimate right = costs.estimate(join.right()).orElseThrow();
    return List.of(
        String.format(Locale.ROOT, "about %,.0f rows meet %,.0f", left.rows(), right.rows()),
        String.format(
            Locale.ROOT,
            "broadcast: %.2f CPU seconds, with a table of %.1f MB (the limit is %.1f MB)",
            CostModel.broadcastJoin(left, right) / 1e9,
            CostModel.tableBytes(right) / (1 << 20),
            costs.broadcastMaxBytes() / (double) (1 << 20)),
        String.format(
            Locale.ROOT, "shuffle: %.2f CPU seconds", CostModel.shuffleJoin(left, right) / 1e9));
  }
}
