package dev.millrace.planner.cut;

import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Joins;
import dev.millrace.planner.tree.Plans;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tells which steps can run in one reducer.
 *
 * @param stored the plans whose rows come from another job
 * @param fuses whether steps may share a reducer at all
 */
record KeySharing(JoinChooser joins, Predicate<Plan> stored, boolean fuses) {
  /** Whether the node handles each row of its main input by itself. */
  boolean isRowByRow(Plan plan) {
    return plan instanceof Plan.Filter
        || plan instanceof Plan.Derive
        || plan instanceof Plan.Explode
        || plan instanceof Plan.KeyFilter
        || (plan instanceof Plan.Join join && joins.broadcasts(join));
  }

  /** The node below all steps on single rows. */
  private Plan base(Plan plan) {
    return !stored.test(plan) && isRowByRow(plan) ? base(Plans.mainInput(plan)) : plan;
  }

  boolean needsReducer(Plan plan) {
    Plan base = base(plan);
    return !stored.test(base) && (base instanceof Plan.Join || Plans.groupKey(base).isPresent());
  }

  boolean readsUnion(Plan plan) {
    return base(plan) instanceof Plan.Union union && !stored.test(union);
  }

  /** Whether the rows leave their one reducer in this order already. */
  boolean yieldsOrder(Plan plan, List<SortKey> order) {
    return needsReducer(plan)
        && base(plan) instanceof Plan.TopN top
        && top.per().isEmpty()
        && startsWith(top.by(), order);
  }

  static boolean startsWith(List<SortKey> order, List<SortKey> prefix) {
    return order.size() >= prefix.size() && order.subList(0, prefix.size()).equals(prefix);
  }

  /** Returns the key of the job that ends with this plan: the coarsest that its steps agree on. */
  List<Symbol> jobKey(Plan plan) {
    Plan base = base(plan);
    if (base instanceof Plan.Join join) {
      return Joins.leftKey(join.keys());
    }
    List<Symbol> key = Plans.groupKey(base).orElseThrow();
    return keyBelow(Plans.mainInput(base), key).orElse(key);
  }

  /** The columns among these by which the plan's own reducer would be grouped. */
  private Optional<List<Symbol>> keyBelow(Plan plan, List<Symbol> among) {
    if (!fuses || !needsReducer(plan)) {
      return Optional.empty();
    }
    Plan base = base(plan);
    if (base instanceof Plan.Join join) {
      return joinKeyAmong(join, among).filter(key -> joinShares(join, key));
    }
    List<Symbol> key = Plans.groupKey(base).orElseThrow();
    List<Symbol> common = among.stream().filter(key::contains).toList();
    return keyBelow(Plans.mainInput(base), common)
        .or(() -> Optional.of(key).filter(among::containsAll));
  }

  /**
   * Whether the plan is computed in the reducer that is grouped by this key.
   *
   * @param evenIfFiner whether an aggregate by more columns may give up its better spread, since
   *     its rows will be brought together by this key next
   */
  boolean shares(Plan plan, List<Symbol> key, boolean evenIfFiner) {
    if (!fuses || !needsReducer(plan)) {
      return false;
    }
    Plan base = base(plan);
    if (base instanceof Plan.Join join) {
      return joinShares(join, key);
    }
    List<Symbol> own = Plans.groupKey(base).orElseThrow();
    return own.containsAll(key)
        && (key.containsAll(own)
            || (evenIfFiner && !key.isEmpty() && base instanceof Plan.Aggregate)
            || shares(Plans.mainInput(base), key, false));
  }

  private static boolean joinShares(Plan.Join join, List<Symbol> key) {
    return join.kind() != JoinKind.FULL
        && join.strategy() != JoinStrategy.SALTED
        && keysInOrderOf(join, key).isPresent();
  }

  /**
   * Returns the join's keys, arranged to line up with these columns, if the two are the same key.
   */
  static Optional<List<JoinKey>> keysInOrderOf(Plan.Join join, List<Symbol> key) {
    List<JoinKey> rest = new ArrayList<>(join.keys());
    List<JoinKey> arranged = new ArrayList<>();
    for (Symbol column : key) {
      Optional<JoinKey> match =
          rest.stream()
              .filter(pair -> pair.left().equals(column))
              .findFirst()
              .or(
                  () ->
                      rest.stream()
                          .filter(pair -> Joins.equalColumns(join, pair.left()).contains(column))
                          .findFirst());
      if (match.isEmpty()) {
        return Optional.empty();
      }
      rest.remove(match.get());
      arranged.add(match.get());
    }
    return Optional.of(arranged).filter(unused -> rest.isEmpty());
  }

  /** Returns, for each key of the join, one of these columns that equals it. */
  static Optional<List<Symbol>> joinKeyAmong(Plan.Join join, List<Symbol> among) {
    List<Symbol> found =
        join.keys().stream()
            .flatMap(
                pair ->
                    Joins.equalColumns(join, pair.left()).stream().filter(among::contains).limit(1))
            .toList();
    return Optional.of(found).filter(key -> key.size() == join.keys().size());
  }
}
