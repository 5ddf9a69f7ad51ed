package dev.millrace.planner.tree;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Replaces symbols throughout plans and expressions. */
public final class Renaming {
  private final UnaryOperator<Symbol> change;

  /** Creates a renaming. It leaves alone the symbols by which a use refers into its let. */
  public Renaming(UnaryOperator<Symbol> change) {
    this.change = change;
  }

  /** Returns a renaming that gives each symbol it meets a new twin, to copy plans with. */
  public static Renaming fresh(Symbols symbols) {
    Map<Symbol, Symbol> twins = new HashMap<>();
    return new Renaming(
        old -> twins.computeIfAbsent(old, unused -> symbols.create(old.name(), old.type())));
  }

  /** Returns a renaming of each of the first symbols to the second at its position. */
  public static Renaming between(List<Symbol> from, List<Symbol> to) {
    return new Renaming(symbol -> from.contains(symbol) ? to.get(from.indexOf(symbol)) : symbol);
  }

  /** Renames one symbol. */
  public Symbol of(Symbol symbol) {
    return change.apply(symbol);
  }

  /** Renames an expression's columns. */
  public Expr of(Expr expr) {
    return Exprs.substitute(expr, symbol -> of(symbol).ref());
  }

  /** Renames a call's result and columns. */
  public Aggregation of(Aggregation call) {
    return new Aggregation(
        of(call.result()),
        call.kind(),
        call.arguments().stream().map(this::of).toList(),
        call.distinct(),
        of(call.condition()),
        call.origin());
  }

  /** Renames a whole tree. */
  public Plan of(Plan plan) {
    return Plans.transform(plan, this::node);
  }

  /** Renames an output and its tree. */
  public Program.Output of(Program.Output output) {
    List<Program.OutputColumn> columns =
        output.columns().stream()
            .map(column -> new Program.OutputColumn(column.name(), of(column.symbol())))
            .toList();
    return new Program.Output(
        output.name(),
        of(output.plan()),
        columns,
        order(output.order()),
        output.storage(),
        output.origin());
  }

  /** Renames each symbol. */
  public List<Symbol> all(Collection<Symbol> symbols) {
    return symbols.stream().map(this::of).toList();
  }

  private Plan node(Plan plan) {
    Origin origin = plan.origin();
    if (plan instanceof Plan.Scan n) {
      return new Plan.Scan(n.table(), all(n.columns()), origin);
    } else if (plan instanceof Plan.Use n) {
      return new Plan.Use(
          n.let(),
          n.columns().stream().map(a -> new Assignment(of(a.target()), a.value())).toList(),
          origin);
    } else if (plan instanceof Plan.Filter n) {
      return new Plan.Filter(n.input(), of(n.condition()), origin);
    } else if (plan instanceof Plan.Derive n) {
      return new Plan.Derive(
          n.input(),
          n.assignments().stream().map(a -> new Assignment(of(a.target()), of(a.value()))).toList(),
          origin);
    } else if (plan instanceof Plan.Explode n) {
      return new Plan.Explode(n.input(), of(n.piece()), (Expr.Call) of(n.pieces()), origin);
    } else if (plan instanceof Plan.Join n) {
      return Joins.on(n, keys(n.keys()), of(n.residual()));
    } else if (plan instanceof Plan.KeyFilter n) {
      return new Plan.KeyFilter(n.input(), n.source(), keys(n.keys()), n.demanded(), origin);
    } else if (plan instanceof Plan.Aggregate n) {
      return new Plan.Aggregate(
          n.input(), distinct(n.keys()), calls(n.calls()), n.rollup(), origin);
    } else if (plan instanceof Plan.Window n) {
      return new Plan.Window(
          n.input(), distinct(n.per()), order(n.by()), n.frame(), calls(n.calls()), origin);
    } else if (plan instanceof Plan.TopN n) {
      return new Plan.TopN(
          n.input(), n.count(), distinct(n.per()), order(n.by()), n.withTies(), origin);
    }
    Plan.Union union = (Plan.Union) plan;
    List<Plan.Branch> branches =
        union.branches().stream()
            .map(branch -> new Plan.Branch(branch.input(), all(branch.columns())))
            .toList();
    return new Plan.Union(branches, all(union.columns()), origin);
  }

  private List<Symbol> distinct(List<Symbol> symbols) {
    return symbols.stream().map(this::of).distinct().toList();
  }

  private List<Aggregation> calls(List<Aggregation> calls) {
    return calls.stream().map(this::of).toList();
  }

  private List<JoinKey> keys(List<JoinKey> keys) {
    return keys.stream()
        .map(key -> new JoinKey(of(key.left()), of(key.right())))
        .distinct()
        .toList();
  }

  private List<SortKey> order(List<SortKey> order) {
    return order.stream()
        .map(key -> new SortKey(of(key.column()), key.descending(), key.nullsFirst()))
        .toList();
  }
}
