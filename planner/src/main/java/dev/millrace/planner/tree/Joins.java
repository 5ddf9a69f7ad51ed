package dev.millrace.planner.tree;

import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Takes joins apart and puts them together. */
public final class Joins {
  private Joins() {}

  /** Returns the join over other inputs. */
  public static Plan.Join over(Plan.Join join, Plan left, Plan right) {
    return new Plan.Join(
        join.kind(), left, right, join.keys(), join.residual(), join.strategy(), join.origin());
  }

  /** Returns the join with another kind. */
  public static Plan.Join as(JoinKind kind, Plan.Join join) {
    return new Plan.Join(
        kind,
        join.left(),
        join.right(),
        join.keys(),
        join.residual(),
        join.strategy(),
        join.origin());
  }

  /** Returns the join with other conditions. */
  public static Plan.Join on(Plan.Join join, List<JoinKey> keys, Expr residual) {
    return new Plan.Join(
        join.kind(), join.left(), join.right(), keys, residual, join.strategy(), join.origin());
  }

  /** Exchanges the sides, and leaves the kind as it is. */
  public static Plan.Join swap(Plan.Join join) {
    List<JoinKey> keys =
        join.keys().stream().map(key -> new JoinKey(key.right(), key.left())).toList();
    return on(over(join, join.right(), join.left()), keys, join.residual());
  }

  /** Returns the left side's columns of the keys. */
  public static List<Symbol> leftKey(List<JoinKey> keys) {
    return keys.stream().map(JoinKey::left).toList();
  }

  /** Returns the right side's columns of the keys. */
  public static List<Symbol> rightKey(List<JoinKey> keys) {
    return keys.stream().map(JoinKey::right).toList();
  }

  /** Whether the join only tests its left rows, and adds no columns. */
  public static boolean onlyTests(JoinKind kind) {
    return kind == JoinKind.SEMI || kind == JoinKind.ANTI;
  }

  /** Whether left rows without a match are dropped. */
  public static boolean dropsUnmatchedLeft(JoinKind kind) {
    return kind == JoinKind.INNER || kind == JoinKind.SEMI;
  }

  /** Whether the planner may exchange the sides and move the join among its neighbours. */
  public static boolean isMovable(Plan.Join join) {
    return join.kind() == JoinKind.INNER
        && join.strategy() == JoinStrategy.AUTO
        && !join.keys().isEmpty();
  }

  /** Whether the node is a key filter that was added for this join. */
  public static boolean isKeyFilterOf(Plan.Join join, Plan node) {
    return node instanceof Plan.KeyFilter && node.origin().place().equals(join.origin().place());
  }

  /** Returns the column and those that inner joins in the plan have made equal to it. */
  public static Set<Symbol> equalColumns(Plan plan, Symbol column) {
    List<JoinKey> equalities = new ArrayList<>();
    collectEqualities(plan, equalities);
    return closure(equalities, column);
  }

  /** Returns the column and all that a chain of these equalities links to it. */
  public static Set<Symbol> closure(List<JoinKey> equalities, Symbol column) {
    Set<Symbol> equal = new LinkedHashSet<>(Set.of(column));
    for (int before = 0; before < equal.size(); ) {
      before = equal.size();
      for (JoinKey key : equalities) {
        if (equal.contains(key.left()) || equal.contains(key.right())) {
          equal.add(key.left());
          equal.add(key.right());
        }
      }
    }
    return equal;
  }

  private static void collectEqualities(Plan plan, List<JoinKey> found) {
    if (plan instanceof Plan.Join join) {
      if (join.kind() == JoinKind.INNER) {
        found.addAll(join.keys());
        collectEqualities(join.right(), found);
      }
      if (join.kind() != JoinKind.FULL && join.kind() != JoinKind.RIGHT) {
        collectEqualities(join.left(), found);
      }
    } else if (!(plan instanceof Plan.Union) && !Plans.inputs(plan).isEmpty()) {
      collectEqualities(Plans.mainInput(plan), found);
    }
  }
}
