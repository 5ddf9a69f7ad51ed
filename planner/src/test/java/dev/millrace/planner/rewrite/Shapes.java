package dev.millrace.planner.rewrite;

import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.Shop;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimator;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Plans;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints rewritten plans on one line. Derives are left out. */
final class Shapes {
  private Shapes() {}

  static Forest rewrite(String pipeline, Statistics statistics) {
    Forest forest = new Forest(Shop.program(pipeline));
    Rewriter.rewrite(
        forest,
        new CostModel(
            new Estimator(statistics, forest), PlannerSettings.DEFAULT.broadcastMaxBytes()));
    return forest;
  }

  static String of(String pipeline) {
    return of(rewrite(pipeline, Statistics.NONE).outputs().get(0).plan());
  }

  static String withStatistics(String pipeline) {
    return of(rewrite(pipeline, Shop.STATISTICS).outputs().get(0).plan());
  }

  private static String of(Plan plan) {
    String inputs = Plans.inputs(plan).stream().map(Shapes::of).collect(Collectors.joining(", "));
    if (plan instanceof Plan.Scan scan) {
      return scan.table().name();
    } else if (plan instanceof Plan.Use use) {
      return "use " + use.let();
    } else if (plan instanceof Plan.Derive) {
      return inputs;
    } else if (plan instanceof Plan.Join join) {
      return join.kind().name().toLowerCase(Locale.ROOT) + "(" + inputs + ")";
    }
    Collection<Symbol> columns =
        plan instanceof Plan.Filter ? Columns.readBy(plan) : Plans.groupKey(plan).orElse(List.of());
    String names = columns.isEmpty() ? "" : columns.stream().map(Symbol::name).toList().toString();
    return plan.getClass().getSimpleName() + names + "(" + inputs + ")";
  }
}
