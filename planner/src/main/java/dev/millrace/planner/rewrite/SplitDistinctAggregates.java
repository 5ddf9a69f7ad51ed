package dev.millrace.planner.rewrite;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Forest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Removes duplicates in a first shuffle, by the group and the distinct value, so that a large group
 * is spread over all reducers. A second aggregate counts what is left.
 *
 * <p>Each further set of distinct arguments, and the plain calls, are aggregated beside the first
 * and united with it. The second aggregate then only picks up each plain result.
 */
record SplitDistinctAggregates(Forest forest) implements Rule {
  @Override
  public Optional<Plan> apply(Plan plan) {
    if (!(plan instanceof Plan.Aggregate aggregate)
        || aggregate.calls().stream().noneMatch(Aggregation::distinct)) {
      return Optional.empty();
    }
    Split split = new Split(aggregate, forest.symbols());
    aggregate.calls().forEach(split::add);
    Origin origin = aggregate.origin();
    boolean onePart = split.values.size() == 1 && split.plain.isEmpty();
    List<Plan> parts = split.parts(onePart ? aggregate.input() : forest.share(aggregate.input()));
    List<Symbol> columns =
        parts.stream().flatMap(part -> Columns.of(part).stream()).distinct().toList();
    Plan first = onePart ? parts.get(0) : Unions.padded(parts, columns, forest.symbols(), origin);
    return Optional.of(
        new Plan.Derive(
            new Plan.Aggregate(first, aggregate.keys(), split.second, false, origin),
            split.results,
            origin));
  }

  /** The calls, sorted into the parts that serve them. */
  private static final class Split {
    private final Plan.Aggregate aggregate;
    private final Symbols symbols;
    private final Map<List<Expr>, List<Assignment>> values = new LinkedHashMap<>();
    private final List<Aggregation> plain = new ArrayList<>();
    private final List<Aggregation> second = new ArrayList<>();
    private final List<Assignment> results = new ArrayList<>();

    Split(Plan.Aggregate aggregate, Symbols symbols) {
      this.aggregate = aggregate;
      this.symbols = symbols;
    }

    void add(Aggregation call) {
      if (call.distinct()) {
        addDistinct(call);
        return;
      }
      Symbol partial = twin(call.result());
      Symbol picked = twin(call.result());
      plain.add(
          new Aggregation(
              partial, call.kind(), call.arguments(), false, call.condition(), call.origin()));
      second.add(
          new Aggregation(
              picked,
              Aggregation.Kind.MIN,
              List.of(partial.ref()),
              false,
              Expr.Literal.TRUE,
              call.origin()));
      results.add(
          new Assignment(
              call.result(),
              call.kind() == Aggregation.Kind.COUNT
                  ? new Expr.Coalesce(List.of(picked.ref(), Conditions.number(0)), Type.LONG)
                  : picked.ref()));
    }

    private void addDistinct(Aggregation call) {
      // Only a count has several values. Other calls' further arguments are constants.
      int count = call.kind() == Aggregation.Kind.COUNT ? call.arguments().size() : 1;
      List<Expr> guarded =
          call.arguments().subList(0, count).stream()
              .map(value -> Conditions.onlyIf(call.condition(), value))
              .toList();
      List<Expr> arguments = new ArrayList<>(call.arguments());
      List<Assignment> columns =
          values.computeIfAbsent(
              guarded,
              unused ->
                  guarded.stream()
                      .map(
                          value ->
                              new Assignment(
                                  symbols.create(nameOf(value, call), value.type()), value))
                      .toList());
      for (int index = 0; index < count; index++) {
        arguments.set(index, columns.get(index).target().ref());
      }
      second.add(
          new Aggregation(
              call.result(), call.kind(), arguments, false, Expr.Literal.TRUE, call.origin()));
    }

    private static String nameOf(Expr value, Aggregation call) {
      return value instanceof Expr.Ref ref ? ref.symbol().name() : call.result().name() + "_value";
    }

    private Symbol twin(Symbol symbol) {
      return symbols.create(symbol.name(), symbol.type());
    }

    List<Plan> parts(Plan input) {
      List<Plan> parts = new ArrayList<>();
      values.values().forEach(columns -> parts.add(part(input, columns, List.of())));
      if (!plain.isEmpty()) {
        // With a key of its own, a part without keys can share the others' job.
        List<Assignment> whole =
            List.of(new Assignment(symbols.create("all", Type.BOOLEAN), Expr.Literal.TRUE));
        parts.add(part(input, aggregate.keys().isEmpty() ? whole : List.of(), plain));
      }
      return parts;
    }

    private Plan part(Plan input, List<Assignment> moreKeys, List<Aggregation> calls) {
      List<Symbol> keys =
          Stream.concat(aggregate.keys().stream(), moreKeys.stream().map(Assignment::target))
              .toList();
      return new Plan.Aggregate(
          new Plan.Derive(input, moreKeys, aggregate.origin()),
          keys,
          calls,
          false,
          aggregate.origin());
    }
  }
}
