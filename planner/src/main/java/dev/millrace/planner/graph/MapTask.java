package dev.millrace.planner.graph;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A mapper, which gives each row of one dataset to each of its branches.
 *
 * @param deferred the columns to decode only for rows that pass the first tests
 */
public record MapTask(Dataset source, List<Branch> branches, Set<String> deferred) {
  /**
   * One use of the dataset.
   *
   * @param columns the dataset's column for each symbol
   * @param partitionTest false or null only for partitions in which the branch keeps no row
   * @param bounds comparisons of a column (on the left) with a constant that all kept rows pass
   */
  public record Branch(
      Map<Symbol, String> columns,
      Expr partitionTest,
      List<Expr.Compare> bounds,
      List<Step> steps,
      Origin origin) {
    /** Returns the last step. */
    public Step.Sink sink() {
      return (Step.Sink) steps.get(steps.size() - 1);
    }
  }

  /** Returns the columns that any branch reads. */
  public Map<String, Type> columns() {
    Map<String, Type> columns = new LinkedHashMap<>();
    branches.forEach(
        branch ->
            branch.columns().forEach((symbol, name) -> columns.putIfAbsent(name, symbol.type())));
    return columns;
  }
}
