package dev.millrace.planner.preview;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Forest;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import dev.millrace.planner.tree.Renaming;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Rewrites a program so that few rows pass its costly steps, and yet some reach its end.
 *
 * <p>Steps on single rows see all that is read. Joins and groups keep a bounded number of rows, and
 * prefer those that later filters want. One side of a join is cut down like this, and the other is
 * then searched for that side's keys. Each costly step becomes a let, so that it is computed once
 * for all the stages after it.
 */
final class Narrowing {
  /** Beyond this many kept rows, the planner decides whether they fit in memory. */
  private static final int SURELY_BROADCAST = 20_000;

  private static final int CROSSED_ROWS = 1_000;

  private final Forest forest;
  private final Lookups lookups;
  private final long keptRows;
  private final IdentityHashMap<Plan, Plan> results = new IdentityHashMap<>();
  private final Map<String, Plan> lets = new LinkedHashMap<>();
  private final Set<String> fewRowLets = new HashSet<>();

  Narrowing(Forest forest, Lookups lookups, long keptRows) {
    this.forest = forest;
    this.lookups = lookups;
    this.keptRows = keptRows;
    forest.outputs().forEach(output -> narrow(output.plan(), Wanted.ANY));
  }

  /** What became of a step of the program; nothing if no output depends on it. */
  Optional<Plan> resultOf(Plan step) {
    return Optional.ofNullable(results.get(step));
  }

  /** The lets that the results use, each after those that it reads. */
  List<Program.Let> lets() {
    return lets.entrySet().stream()
        .map(let -> new Program.Let(let.getKey(), let.getValue()))
        .toList();
  }

  /** Whether a result's size does not follow that of the tables. */
  boolean isFew(Plan result) {
    if (result instanceof Plan.Use use) {
      return fewRowLets.contains(use.let());
    }
    return !(result instanceof Plan.Scan) && Plans.inputs(result).stream().allMatch(this::isFew);
  }

  static Plan first(long count, Plan rows, List<SortKey> order) {
    return new Plan.TopN(rows, Conditions.number(count), List.of(), order, false, rows.origin());
  }

  private Plan narrow(Plan step, Wanted wanted) {
    Plan result = rewrite(step, wanted);
    results.put(step, result);
    return result;
  }

  private Plan rewrite(Plan step, Wanted wanted) {
    if (step instanceof Plan.Scan scan) {
      return inWantedPartitions(scan, wanted);
    } else if (step instanceof Plan.Use use) {
      return use(use, wanted);
    } else if (step instanceof Plan.Join join) {
      return join(join, wanted);
    } else if (Plans.groupKey(step).isPresent()) {
      return group(step, wanted);
    }
    Wanted below = step instanceof Plan.Filter filter ? wanted.and(filter.condition()) : wanted;
    return Plans.mapInputs(step, input -> narrow(input, below));
  }

  /** Slices scattered over all folders would mostly miss the few that a filter wants. */
  private static Plan inWantedPartitions(Plan.Scan scan, Wanted wanted) {
    List<String> partitions = scan.table().storage().partitionColumns();
    Wanted folders =
        wanted.of(
            scan.columns().stream().filter(column -> partitions.contains(column.name())).toList());
    return folders.isAny() ? scan : new Plan.Filter(scan, folders.condition(), scan.origin());
  }

  private Plan use(Plan.Use use, Wanted wanted) {
    if (!lets.containsKey(use.let())) {
      boolean isOnlyUse = forest.usesOf(use.let()).size() == 1;
      Plan result = narrow(forest.let(use.let()), isOnlyUse ? wanted.inside(use) : Wanted.ANY);
      define(use.let(), result, isFew(result));
    }
    return use;
  }

  private Plan group(Plan step, Wanted wanted) {
    Plan input = narrow(Plans.mainInput(step), Wanted.ANY);
    boolean cutsInput = step instanceof Plan.Window && !lookups.contains(step);
    Plan rows = cutsInput ? few(input, wanted) : input;
    Plan result = Plans.mapInputs(step, unused -> rows);
    boolean isSmall = isFew(rows) || Plans.groupKey(step).orElseThrow().isEmpty();
    if (lookups.contains(step) || isSmall) {
      return share(result, isFew(rows) || (isSmall && !(step instanceof Plan.Window)));
    }
    return keep(result, wanted);
  }

  private Plan join(Plan.Join written, Wanted wanted) {
    Plan.Join join =
        written.kind() == JoinKind.RIGHT ? Joins.as(JoinKind.LEFT, Joins.swap(written)) : written;
    boolean inner = join.kind() == JoinKind.INNER;
    Wanted ofSides = inner ? wanted.and(join.residual()) : wanted;
    Plan left = narrow(join.left(), join.kind() == JoinKind.FULL ? Wanted.ANY : ofSides);
    Plan right = narrow(join.right(), inner ? ofSides : Wanted.ANY);
    Plan.Join whole = Joins.over(join, left, right);
    if (lookups.contains(written)) {
      return share(whole, false);
    }
    return keep(inner ? innerJoin(whole, ofSides) : searchingJoin(whole, wanted), wanted);
  }

  /** The side that is cut down and broadcast is the first, unless filters favour the second. */
  private Plan innerJoin(Plan.Join join, Wanted wanted) {
    if (join.keys().isEmpty()) {
      Plan right = first(CROSSED_ROWS, join.right(), List.of());
      return Joins.over(join, few(join.left(), wanted), right);
    }
    boolean rightLeads =
        isFew(join.right())
            || (!isFew(join.left())
                && isFiltered(join.right(), wanted)
                && !isFiltered(join.left(), wanted));
    Plan.Join turned = rightLeads ? join : Joins.swap(join);
    return using(forKeptRows(), Joins.over(turned, turned.left(), few(turned.right(), wanted)));
  }

  private static boolean isFiltered(Plan side, Wanted wanted) {
    return !wanted.of(Columns.of(side)).isAny()
        || Plans.nodes(side).stream().anyMatch(Plan.Filter.class::isInstance);
  }

  private Plan searchingJoin(Plan.Join join, Wanted wanted) {
    if (join.kind() == JoinKind.FULL) {
      return using(JoinStrategy.SHUFFLE, join);
    }
    Plan left = few(join.left(), wanted);
    Renaming twins = Renaming.fresh(forest.symbols());
    List<JoinKey> keys =
        join.keys().stream().map(key -> new JoinKey(key.right(), twins.of(key.left()))).toList();
    Plan matches =
        new Plan.Join(
            JoinKind.SEMI,
            join.right(),
            twins.of(left),
            keys,
            Expr.Literal.TRUE,
            forKeptRows(),
            join.origin());
    return using(JoinStrategy.SHUFFLE, Joins.over(join, left, matches));
  }

  /** A hint spares the compiler the jobs that would stand in for a broadcast. */
  private JoinStrategy forKeptRows() {
    return keptRows <= SURELY_BROADCAST ? JoinStrategy.BROADCAST : JoinStrategy.AUTO;
  }

  private static Plan using(JoinStrategy strategy, Plan.Join join) {
    return new Plan.Join(
        join.kind(),
        join.left(),
        join.right(),
        join.keys(),
        join.residual(),
        strategy,
        join.origin());
  }

  private Plan few(Plan rows, Wanted wanted) {
    return isFew(rows) ? rows : keep(rows, wanted);
  }

  private Plan keep(Plan rows, Wanted wanted) {
    Wanted decided = wanted.of(Columns.of(rows));
    if (decided.isAny()) {
      return share(first(keptRows, rows, List.of()), true);
    }
    Symbol isWanted = forest.symbols().create("wanted", Type.BOOLEAN);
    Plan marked =
        new Plan.Derive(
            rows, List.of(new Assignment(isWanted, decided.condition())), rows.origin());
    return share(first(keptRows, marked, List.of(new SortKey(isWanted, true, false))), true);
  }

  private Plan share(Plan rows, boolean isFew) {
    Plan.Use use = forest.share(rows);
    define(use.let(), forest.let(use.let()), isFew);
    return use;
  }

  private void define(String let, Plan rows, boolean isFew) {
    lets.put(let, rows);
    if (isFew) {
      fewRowLets.add(let);
    }
  }
}
