package dev.millrace.planner.rewrite;

import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Neighbouring inner joins, taken apart into their inputs, equalities and filters. */
final class JoinRun {
  private final List<Plan> inputs = new ArrayList<>();
  private final List<Plan.Join> joins = new ArrayList<>();
  private final List<Term> filters = new ArrayList<>();
  private final Set<Set<Symbol>> equalColumns = new LinkedHashSet<>();

  private JoinRun() {}

  static JoinRun startingAt(Plan.Join top, int mostInputs) {
    JoinRun run = new JoinRun();
    run.collect(top, mostInputs);
    List<JoinKey> keys = run.joins.stream().flatMap(join -> join.keys().stream()).toList();
    keys.forEach(key -> run.equalColumns.add(Joins.closure(keys, key.left())));
    return run;
  }

  private void collect(Plan plan, int mostInputs) {
    List<Term> above = new ArrayList<>();
    Plan below = plan;
    while (below instanceof Plan.Filter filter && Conditions.isMovable(filter.condition())) {
      above.addAll(Term.of(filter.condition(), filter.origin()));
      below = filter.input();
    }
    if (below instanceof Plan.Join join && Joins.isMovable(join) && joins.size() + 1 < mostInputs) {
      joins.add(join);
      filters.addAll(above);
      collect(join.left(), mostInputs);
      collect(join.right(), mostInputs);
    } else {
      inputs.add(plan);
    }
  }

  List<Plan> inputs() {
    return inputs;
  }

  /** The terms that stood between the joins. */
  List<Term> filters() {
    return filters;
  }

  /** Where two columns of one input must equal a third, they must equal each other. */
  Plan withOwnEqualities(Plan input) {
    Set<Symbol> columns = Columns.of(input);
    List<Term> terms = new ArrayList<>();
    for (Set<Symbol> equal : equalColumns) {
      List<Symbol> own = equal.stream().filter(columns::contains).toList();
      own.stream()
          .skip(1)
          .forEach(
              column ->
                  terms.addAll(
                      Term.of(
                          new Expr.Compare(Expr.Comparison.EQ, own.get(0).ref(), column.ref()),
                          originOf(List.of(new JoinKey(own.get(0), column))))));
    }
    return Term.filter(input, terms);
  }

  /** Joins two plans on all that must be equal between them, if there is anything. */
  Optional<Plan> join(Plan left, Set<Symbol> leftColumns, Plan right, Set<Symbol> rightColumns) {
    List<JoinKey> keys = new ArrayList<>();
    for (Set<Symbol> equal : equalColumns) {
      first(equal, leftColumns)
          .ifPresent(
              ofLeft ->
                  first(equal, rightColumns)
                      .ifPresent(ofRight -> keys.add(new JoinKey(ofLeft, ofRight))));
    }
    return keys.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Plan.Join(
                JoinKind.INNER,
                left,
                right,
                keys,
                Expr.Literal.TRUE,
                JoinStrategy.AUTO,
                originOf(keys)));
  }

  private static Optional<Symbol> first(Set<Symbol> equal, Set<Symbol> among) {
    return equal.stream().filter(among::contains).findFirst();
  }

  /** The written join that names most of these columns. */
  private Origin originOf(List<JoinKey> keys) {
    List<Symbol> columns =
        keys.stream().flatMap(key -> Stream.of(key.left(), key.right())).toList();
    return Collections.max(
            joins,
            Comparator.comparingLong(
                join -> Columns.readBy(join).stream().filter(columns::contains).count()))
        .origin();
  }
}
