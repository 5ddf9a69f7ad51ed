package dev.millrace.planner.rewrite;

import dev.millrace.plan.Plan;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.cost.Estimate;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the cheapest order of each run of inner joins, with the smaller side of each on the right.
 * Joins with a hint, and all joins when there are no statistics, stay as written.
 */
record OrderJoins(CostModel costs) {
  /** The search takes time exponential in this. */
  private static final int MOST_INPUTS = 10;

  private static final double PER_RESULT_ROW = 10;

  private record Candidate(Plan plan, Estimate size, double cost) {}

  Plan apply(Plan plan) {
    if (!(plan instanceof Plan.Join join)
        || !Joins.isMovable(join)
        || costs.estimate(plan).isEmpty()) {
      return Plans.mapInputs(plan, this::apply);
    }
    JoinRun run = JoinRun.startingAt(join, MOST_INPUTS);
    Map<Integer, Candidate> best = new HashMap<>();
    for (int index = 0; index < run.inputs().size(); index++) {
      Plan input = run.withOwnEqualities(apply(run.inputs().get(index)));
      best.put(1 << index, new Candidate(input, costs.estimate(input).orElseThrow(), 0));
    }
    int all = (1 << run.inputs().size()) - 1;
    for (int set = 1; set <= all; set++) {
      for (int right = (set - 1) & set; right > 0; right = (right - 1) & set) {
        Candidate leftSide = best.get(set & ~right);
        Candidate rightSide = best.get(right);
        if (leftSide != null && rightSide != null) {
          int joined = set;
          join(run, leftSide, rightSide)
              .ifPresent(found -> best.merge(joined, found, (a, b) -> b.cost() < a.cost() ? b : a));
        }
      }
    }
    // Where a join's key is a constant or comes from one side alone, the inputs may not connect.
    Candidate whole = best.get(all);
    return whole == null
        ? Plans.mapInputs(plan, this::apply)
        : Term.filter(whole.plan(), run.filters());
  }

  private Optional<Candidate> join(JoinRun run, Candidate left, Candidate right) {
    if (CostModel.tableBytes(right.size()) > CostModel.tableBytes(left.size())) {
      return Optional.empty();
    }
    return run.join(
            left.plan(),
            left.size().columns().keySet(),
            right.plan(),
            right.size().columns().keySet())
        .map(
            join -> {
              Estimate size = costs.estimate(join).orElseThrow();
              return new Candidate(
                  join,
                  size,
                  left.cost()
                      + right.cost()
                      + costs.join(left.size(), right.size())
                      + size.rows() * PER_RESULT_ROW);
            });
  }
}
