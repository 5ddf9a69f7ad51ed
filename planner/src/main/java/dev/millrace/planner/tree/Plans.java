package dev.millrace.planner.tree;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The structure that all nodes share. */
public final class Plans {
  private Plans() {}

  /** Returns the direct inputs, from left to right. */
  public static List<Plan> inputs(Plan plan) {
    List<Plan> inputs = new ArrayList<>();
    mapInputs(
        plan,
        input -> {
          inputs.add(input);
          return input;
        });
    return inputs;
  }

  /** Returns the first input: the one whose rows flow through the node. */
  public static Plan mainInput(Plan plan) {
    return inputs(plan).get(0);
  }

  /** Returns the node over changed inputs. */
  public static Plan mapInputs(Plan plan, UnaryOperator<Plan> change) {
    Origin origin = plan.origin();
    if (plan instanceof Plan.Filter n) {
      return new Plan.Filter(change.apply(n.input()), n.condition(), origin);
    } else if (plan instanceof Plan.Derive n) {
      return new Plan.Derive(change.apply(n.input()), n.assignments(), origin);
    } else if (plan instanceof Plan.Explode n) {
      return new Plan.Explode(change.apply(n.input()), n.piece(), n.pieces(), origin);
    } else if (plan instanceof Plan.Join n) {
      return Joins.over(n, change.apply(n.left()), change.apply(n.right()));
    } else if (plan instanceof Plan.KeyFilter n) {
      return new Plan.KeyFilter(
          change.apply(n.input()), change.apply(n.source()), n.keys(), n.demanded(), origin);
    } else if (plan instanceof Plan.Aggregate n) {
      return new Plan.Aggregate(change.apply(n.input()), n.keys(), n.calls(), n.rollup(), origin);
    } else if (plan instanceof Plan.Window n) {
      return new Plan.Window(
          change.apply(n.input()), n.per(), n.by(), n.frame(), n.calls(), origin);
    } else if (plan instanceof Plan.TopN n) {
      return new Plan.TopN(
          change.apply(n.input()), n.count(), n.per(), n.by(), n.withTies(), origin);
    } else if (plan instanceof Plan.Union n) {
      List<Plan.Branch> branches = new ArrayList<>();
      for (Plan.Branch branch : n.branches()) {
        branches.add(new Plan.Branch(change.apply(branch.input()), branch.columns()));
      }
      return new Plan.Union(branches, n.columns(), origin);
    }
    return plan;
  }

  /** Returns the tree with each node changed, after its inputs. */
  public static Plan transform(Plan plan, UnaryOperator<Plan> change) {
    return change.apply(mapInputs(plan, input -> transform(input, change)));
  }

  /** Returns all nodes, each before its inputs. */
  public static List<Plan> nodes(Plan plan) {
    List<Plan> nodes = new ArrayList<>(List.of(plan));
    for (int next = 0; next < nodes.size(); next++) {
      nodes.addAll(inputs(nodes.get(next)));
    }
    return nodes;
  }

  /** Returns the columns by which an aggregate, window or top-N groups its rows. */
  public static Optional<List<Symbol>> groupKey(Plan plan) {
    if (plan instanceof Plan.Aggregate aggregate) {
      return Optional.of(aggregate.keys());
    } else if (plan instanceof Plan.Window window) {
      return Optional.of(window.per());
    }
    return plan instanceof Plan.TopN top ? Optional.of(top.per()) : Optional.empty();
  }

  /** Whether the plan is one table and steps on single rows, so that repeating it costs a scan. */
  public static boolean isPlainScan(Plan plan) {
    return nodes(plan).stream()
        .allMatch(
            node ->
                (node instanceof Plan.Scan
                        || node instanceof Plan.Filter
                        || node instanceof Plan.Derive
                        || node instanceof Plan.Explode)
                    && Columns.expressions(node).stream().noneMatch(Plans::callsUserCode));
  }

  /** A user's method may answer differently each time. */
  private static boolean callsUserCode(Expr expr) {
    return Exprs.contains(expr, Expr.JavaCall.class::isInstance);
  }
}
