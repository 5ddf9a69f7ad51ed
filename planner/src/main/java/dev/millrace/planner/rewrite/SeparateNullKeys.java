package dev.millrace.planner.rewrite;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A full join keeps the rows of both sides whose key is null, but must not match them. A further
 * key column, which differs between the sides for just those rows, keeps them in separate groups.
 */
record SeparateNullKeys(Symbols symbols) implements Rule {
  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Join join) || join.kind() != JoinKind.FULL) {
      return Optional.empty();
    }
    Assignment left = marker(Joins.leftKey(join.keys()), 1);
    Assignment right = marker(Joins.rightKey(join.keys()), 2);
    List<JoinKey> keys = new ArrayList<>(join.keys());
    keys.add(new JoinKey(left.target(), right.target()));
    return Optional.of(
        Joins.over(
            Joins.on(join, keys, join.residual()),
            new Plan.Derive(join.left(), List.of(left), join.origin()),
            new Plan.Derive(join.right(), List.of(right), join.origin())));
  }

  private Assignment marker(List<Symbol> key, int side) {
    Expr hasNull =
        Conditions.or(key.stream().<Expr>map(column -> new Expr.IsNull(column.ref())).toList());
    return new Assignment(
        symbols.create("null_key_side", Type.LONG),
        Conditions.choose(hasNull, Conditions.number(side), Conditions.number(0)));
  }
}
