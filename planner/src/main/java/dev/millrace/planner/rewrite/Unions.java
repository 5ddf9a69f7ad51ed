package dev.millrace.planner.rewrite;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Renaming;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Builds the unions that rewrites need. */
final class Unions {
  private Unions() {}

  /**
   * Returns the rows of all parts, with nulls where a part lacks one of the columns. The parts are
   * copied, so they may have symbols in common.
   */
  static Plan padded(List<Plan> parts, List<Symbol> columns, Symbols symbols, Origin origin) {
    List<Plan.Branch> branches = new ArrayList<>();
    for (Plan part : parts) {
      Set<Symbol> present = Columns.of(part);
      List<Assignment> nulls = new ArrayList<>();
      List<Symbol> own = new ArrayList<>();
      for (Symbol column : columns) {
        if (present.contains(column)) {
          own.add(column);
        } else {
          Symbol missing = symbols.create(column.name(), column.type());
          nulls.add(new Assignment(missing, new Expr.Literal(column.type(), null)));
          own.add(missing);
        }
      }
      Renaming twins = Renaming.fresh(symbols);
      branches.add(new Plan.Branch(twins.of(new Plan.Derive(part, nulls, origin)), twins.all(own)));
    }
    return new Plan.Union(branches, columns, origin);
  }
}
