package dev.millrace.planner.cost;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import dev.millrace.planner.cost.Estimate.Spread;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Estimates a plan's rows from the statistics of its tables. */
public final class Estimator {
  private static final double PIECES_PER_ROW = 8;
  private static final double UNKNOWN_COUNT = 100;

  private final Statistics statistics;
  private final Forest forest;
  private final IdentityHashMap<Plan, Optional<Estimate>> known = new IdentityHashMap<>();

  /** Creates an estimator for the plans of this forest. */
  public Estimator(Statistics statistics, Forest forest) {
    this.statistics = statistics;
    this.forest = forest;
  }

  /** Returns the estimate, unless a table in the plan has no statistics. */
  public Optional<Estimate> of(Plan plan) {
    if (!known.containsKey(plan)) {
      known.put(plan, compute(plan));
    }
    return Objects.requireNonNull(known.get(plan));
  }

  /** Returns the size of the files that the plan's own scans read. */
  public double bytesScanned(Plan plan) {
    return Plans.nodes(plan).stream()
        .mapToDouble(
            node ->
                node instanceof Plan.Scan scan
                    ? table(scan).map(TableStatistics::bytes).orElse(0L)
                    : 0)
        .sum();
  }

  private Optional<TableStatistics> table(Plan.Scan scan) {
    return Optional.ofNullable(statistics.tables().get(scan.table().name()));
  }

  private Optional<Estimate> compute(Plan plan) {
    if (plan instanceof Plan.Scan scan) {
      return table(scan).map(table -> scan(scan, table));
    } else if (plan instanceof Plan.Use use) {
      return of(forest.let(use.let()))
          .map(let -> derive(let, use.columns(), new LinkedHashMap<>()));
    }
    List<Estimate> inputs = new ArrayList<>();
    for (Plan input :
        Plans.inputs(plan instanceof Plan.Join join ? withoutOwnKeyFilters(join) : plan)) {
      Optional<Estimate> estimate = of(input);
      if (estimate.isEmpty()) {
        return estimate;
      }
      inputs.add(estimate.get());
    }
    return Optional.of(over(plan, inputs));
  }

  /** A key filter drops only rows that its join would, so they must not be taken off twice. */
  private static Plan withoutOwnKeyFilters(Plan.Join join) {
    if (Plans.nodes(join).stream().noneMatch(node -> Joins.isKeyFilterOf(join, node))) {
      return join;
    }
    return Plans.transform(
        join, node -> Joins.isKeyFilterOf(join, node) ? Plans.mainInput(node) : node);
  }

  private Estimate over(Plan plan, List<Estimate> inputs) {
    Estimate input = inputs.get(0);
    if (plan instanceof Plan.Filter filter) {
      return input.withRows(input.rows() * Selectivity.of(filter.condition(), input));
    } else if (plan instanceof Plan.Derive derive) {
      return derive(input, derive.assignments(), new LinkedHashMap<>(input.columns()));
    } else if (plan instanceof Plan.Join join) {
      return join(join, input, inputs.get(1));
    } else if (plan instanceof Plan.KeyFilter filter) {
      return input.withRows(input.rows() * matchedShare(filter.keys(), input, inputs.get(1)));
    }
    Map<Symbol, Spread> columns = new LinkedHashMap<>();
    Estimate result = new Estimate(Math.max(1, rows(plan, inputs)), input.columns());
    Columns.of(plan).forEach(column -> columns.put(column, result.of(column)));
    return new Estimate(result.rows(), columns);
  }

  private static double rows(Plan plan, List<Estimate> inputs) {
    Estimate input = inputs.get(0);
    if (plan instanceof Plan.Aggregate aggregate) {
      return input.groups(aggregate.keys());
    } else if (plan instanceof Plan.TopN top) {
      double count =
          top.count() instanceof Expr.Literal literal && literal.value() instanceof Long n
              ? n
              : UNKNOWN_COUNT;
      return Math.min(input.rows(), input.groups(top.per()) * count);
    }
    double all = inputs.stream().mapToDouble(Estimate::rows).sum();
    return plan instanceof Plan.Explode ? all * PIECES_PER_ROW : all;
  }

  private static Estimate scan(Plan.Scan scan, TableStatistics table) {
    Map<Symbol, Spread> columns = new LinkedHashMap<>();
    for (Symbol column : scan.columns()) {
      ColumnStatistics sample = table.columns().get(column.name());
      Spread guess =
          Spread.computed(
              column.type(), (double) (sample == null ? table.rows() : sample.distinct()));
      double width =
          sample != null && column.type().equals(Type.STRING) ? sample.width() + 1 : guess.width();
      columns.put(column, new Spread(guess.distinct(), guess.domain(), width, table, sample));
    }
    return new Estimate(Math.max(1, table.rows()), columns);
  }

  private static Estimate derive(
      Estimate input, List<Assignment> assignments, Map<Symbol, Spread> columns) {
    for (Assignment assignment : assignments) {
      Expr value =
          assignment.value() instanceof Expr.Cast cast ? cast.operand() : assignment.value();
      columns.put(
          assignment.target(),
          value instanceof Expr.Ref ref
              ? input.of(ref.symbol())
              : Spread.computed(value.type(), input.groups(Exprs.symbols(value))));
    }
    return new Estimate(input.rows(), columns);
  }

  private static Estimate join(Plan.Join join, Estimate left, Estimate right) {
    Map<Symbol, Spread> columns = new LinkedHashMap<>(left.columns());
    if (Joins.onlyTests(join.kind())) {
      double matched = matchedShare(join.keys(), left, right);
      return left.withRows(
          left.rows() * (join.kind() == JoinKind.SEMI ? matched : Math.max(0.1, 1 - matched)));
    }
    columns.putAll(right.columns());
    double pairs = left.rows() * right.rows() / keyDomain(join.keys(), left, right);
    if (join.kind() != JoinKind.INNER) {
      return new Estimate(
          Math.max(pairs, left.rows() + (join.kind() == JoinKind.FULL ? right.rows() : 0)),
          columns);
    }
    for (JoinKey key : join.keys()) {
      columns.put(key.left(), left.of(key.left()).atMost(right.of(key.right()).distinct()));
      columns.put(key.right(), right.of(key.right()).atMost(left.of(key.left()).distinct()));
    }
    return new Estimate(Math.max(1, pairs), columns);
  }

  /** Returns the share of the left rows whose key the right side has. */
  public static double matchedShare(List<JoinKey> keys, Estimate left, Estimate right) {
    return Math.min(1, right.groups(Joins.rightKey(keys)) / keyDomain(keys, left, right));
  }

  /** How many values the key can take, given that one side's are among the other's. */
  private static double keyDomain(List<JoinKey> keys, Estimate left, Estimate right) {
    double product = 1;
    for (JoinKey key : keys) {
      product *=
          Math.max(1, Math.max(left.of(key.left()).domain(), right.of(key.right()).domain()));
    }
    if (keys.size() < 2) {
      return product;
    }
    // Several columns of one table that meet several of another are most likely a compound key.
    Optional<Long> leftRows = rowsOfOnlyTable(left, Joins.leftKey(keys));
    Optional<Long> rightRows = rowsOfOnlyTable(right, Joins.rightKey(keys));
    return leftRows.isPresent() && rightRows.isPresent()
        ? Math.min(product, (double) Math.max(1, Math.min(leftRows.get(), rightRows.get())))
        : product;
  }

  private static Optional<Long> rowsOfOnlyTable(Estimate side, List<Symbol> key) {
    TableStatistics first = side.of(key.get(0)).table();
    boolean shared =
        key.stream().allMatch(column -> Objects.equals(side.of(column).table(), first));
    return Optional.ofNullable(shared ? first : null).map(TableStatistics::rows);
  }
}
