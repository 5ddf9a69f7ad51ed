package dev.millrace.planner.tree;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which columns a node gives and which it reads. */
public final class Columns {
  private Columns() {}

  /** Returns the columns of the plan's rows, in order. */
  public static Set<Symbol> of(Plan plan) {
    Set<Symbol> columns = new LinkedHashSet<>();
    collect(plan, columns);
    return columns;
  }

  private static void collect(Plan plan, Set<Symbol> columns) {
    if (plan instanceof Plan.Aggregate aggregate) {
      columns.addAll(aggregate.keys());
    } else if (plan instanceof Plan.Join join) {
      collect(join.left(), columns);
      if (!Joins.onlyTests(join.kind())) {
        collect(join.right(), columns);
      }
    } else if (!(plan instanceof Plan.Union) && !Plans.inputs(plan).isEmpty()) {
      collect(Plans.mainInput(plan), columns);
    }
    columns.addAll(definedBy(plan));
  }

  /** Returns the columns that start at this node. */
  public static List<Symbol> definedBy(Plan plan) {
    if (plan instanceof Plan.Scan scan) {
      return scan.columns();
    } else if (plan instanceof Plan.Use use) {
      return use.columns().stream().map(Assignment::target).toList();
    } else if (plan instanceof Plan.Derive derive) {
      return derive.assignments().stream().map(Assignment::target).toList();
    } else if (plan instanceof Plan.Explode explode) {
      return List.of(explode.piece());
    } else if (plan instanceof Plan.Union union) {
      return union.columns();
    }
    return calls(plan).stream().map(Aggregation::result).toList();
  }

  /** Returns the columns that one input must give, if those above the node need {@code needed}. */
  public static Set<Symbol> neededFrom(Plan input, Plan node, Set<Symbol> needed) {
    Set<Symbol> wanted = new HashSet<>(needed);
    wanted.addAll(readBy(node));
    Set<Symbol> columns = of(input);
    columns.retainAll(wanted);
    return columns;
  }

  /** Returns the columns that the node itself reads. */
  public static Set<Symbol> readBy(Plan plan) {
    Set<Symbol> read = new LinkedHashSet<>(Plans.groupKey(plan).orElse(List.of()));
    expressions(plan).forEach(expr -> read.addAll(Exprs.symbols(expr)));
    if (plan instanceof Plan.Join join) {
      read.addAll(Joins.leftKey(join.keys()));
      read.addAll(Joins.rightKey(join.keys()));
    } else if (plan instanceof Plan.KeyFilter filter) {
      read.addAll(Joins.leftKey(filter.keys()));
      read.addAll(Joins.rightKey(filter.keys()));
    } else if (plan instanceof Plan.Window window) {
      read.addAll(inOrder(window.by()));
    } else if (plan instanceof Plan.TopN top) {
      read.addAll(inOrder(top.by()));
    } else if (plan instanceof Plan.Union union) {
      union.branches().forEach(branch -> read.addAll(branch.columns()));
    }
    return read;
  }

  /** Returns the columns that an output writes or is ordered by. */
  public static Set<Symbol> readBy(Program.Output output) {
    Set<Symbol> read = new LinkedHashSet<>();
    output.columns().forEach(column -> read.add(column.symbol()));
    read.addAll(inOrder(output.order()));
    return read;
  }

  /** Returns the columns of an ordering. */
  public static List<Symbol> inOrder(List<SortKey> order) {
    return order.stream().map(SortKey::column).toList();
  }

  static List<Expr> expressions(Plan plan) {
    if (plan instanceof Plan.Filter filter) {
      return List.of(filter.condition());
    } else if (plan instanceof Plan.Derive derive) {
      return derive.assignments().stream().map(Assignment::value).toList();
    } else if (plan instanceof Plan.Explode explode) {
      return List.of(explode.pieces());
    } else if (plan instanceof Plan.Join join) {
      return List.of(join.residual());
    }
    List<Expr> expressions = new ArrayList<>();
    for (Aggregation call : calls(plan)) {
      expressions.addAll(call.arguments());
      expressions.add(call.condition());
    }
    return expressions;
  }

  private static List<Aggregation> calls(Plan plan) {
    if (plan instanceof Plan.Aggregate aggregate) {
      return aggregate.calls();
    }
    return plan instanceof Plan.Window window ? window.calls() : List.of();
  }
}
