package dev.millrace.planner.cut;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.ScalarFunction;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Fold;
import dev.millrace.planner.tree.Conditions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Expresses aggregates as folds. Each row is first made a state of its own (for a count, 1 or 0),
 * so that merging states is all that mappers, reducers and windows ever do.
 */
final class Folding {
  private static final ScalarFunction SQRT =
      new ScalarFunction("sqrt", "dev.millrace.runtime.function.Numbers", "sqrt", false);

  /** A sum of values with no more digits than this cannot outgrow the widest decimal. */
  private static final int SAFE_PRECISION = 19;

  private record Use(Fold.Kind kind, List<Expr> values) {}

  private final Symbols symbols;
  private final boolean mayBeEmpty;
  private final Map<Use, Fold> folds = new LinkedHashMap<>();
  private final Map<Symbol, Expr> states = new LinkedHashMap<>();
  private final List<Assignment> results = new ArrayList<>();

  /**
   * Starts with no calls.
   *
   * @param mayBeEmpty whether a result may be asked for when no row was folded
   */
  Folding(Symbols symbols, boolean mayBeEmpty) {
    this.symbols = symbols;
    this.mayBeEmpty = mayBeEmpty;
  }

  List<Fold> folds() {
    return List.copyOf(folds.values());
  }

  /** The states of a single row. */
  Map<Symbol, Expr> states() {
    return states;
  }

  /** Each call's result, from the folded states. */
  List<Assignment> results() {
    return results;
  }

  void add(Aggregation call) {
    results.add(new Assignment(call.result(), result(call)));
  }

  private Expr result(Aggregation call) {
    String name = call.result().name();
    return switch (call.kind()) {
      case COUNT ->
          mayBeEmpty
              ? new Expr.Coalesce(List.of(count(call, name), Conditions.number(0)), Type.LONG)
              : count(call, name);
      case SUM -> cast(sum(call, name), call.result().type(), call);
      case AVG -> divide(sum(call, name + "_sum"), count(call, name + "_count"), call);
      case MIN -> state(Fold.Kind.MIN, name, argument(call, 0));
      case MAX -> state(Fold.Kind.MAX, name, argument(call, 0));
      case MIN_BY -> extremeBy(Fold.Kind.MIN_BY, call);
      case MAX_BY -> extremeBy(Fold.Kind.MAX_BY, call);
      case VARIANCE -> variance(call);
      case STDDEV ->
          new Expr.Call(SQRT, List.of(variance(call)), Type.DOUBLE, false, call.origin());
      case FIRST_VALUE -> paired(Fold.Kind.FIRST, call, "_counts", call.condition());
      case LAST_VALUE -> paired(Fold.Kind.LAST, call, "_counts", call.condition());
      case PERCENTILE -> paired(Fold.Kind.PERCENTILE, call, "_fraction", call.arguments().get(1));
      case STRING_AGG -> paired(Fold.Kind.STRING_AGG, call, "_separator", call.arguments().get(1));
      default -> throw new IllegalArgumentException(call.kind() + " is no aggregate");
    };
  }

  private static Expr argument(Aggregation call, int index) {
    return Conditions.onlyIf(call.condition(), call.arguments().get(index));
  }

  /** One if the row counts, else zero. */
  private static Expr weight(Aggregation call) {
    Expr present = Exprs.and(call.arguments().stream().map(Conditions::isNotNull).toList());
    Expr zero = Conditions.number(0);
    return Conditions.choose(
        call.condition(), Conditions.choose(present, Conditions.number(1), zero), zero);
  }

  private Expr count(Aggregation call, String name) {
    return state(Fold.Kind.SUM, name, weight(call));
  }

  /** Exact sums have room to spare, so that only a total that does not fit is an error. */
  private Expr sum(Aggregation call, String name) {
    Expr value = argument(call, 0);
    Type type = value.type();
    if (type.equals(Type.DOUBLE)) {
      return state(Fold.Kind.SUM, name, value);
    }
    Type roomy =
        Type.decimal(
            Type.MAX_PRECISION + (type.precision() > SAFE_PRECISION ? 1 : 0), type.scale());
    Expr decimal = type.isInteger() ? cast(value, roomy, call) : value;
    return fold(Fold.Kind.SUM, List.of(symbols.create(name, roomy)), List.of(decimal)).get(0);
  }

  private Expr extremeBy(Fold.Kind kind, Aggregation call) {
    return paired(
        kind,
        call,
        "_key",
        Conditions.onlyIf(Conditions.isNotNull(argument(call, 0)), call.arguments().get(1)));
  }

  private Expr variance(Aggregation call) {
    String name = call.result().name();
    List<Symbol> columns =
        List.of(
            symbols.create(name + "_count", Type.LONG),
            symbols.create(name + "_mean", Type.DOUBLE),
            symbols.create(name + "_squares", Type.DOUBLE));
    List<Expr> moments =
        fold(
            Fold.Kind.MOMENTS,
            columns,
            List.of(weight(call), argument(call, 0), new Expr.Literal(Type.DOUBLE, 0.0)));
    Expr one = new Expr.Literal(Type.DOUBLE, 1.0);
    Expr freedom =
        new Expr.Arithmetic(
            Expr.Operation.MINUS,
            cast(moments.get(0), Type.DOUBLE, call),
            one,
            Type.DOUBLE,
            call.origin());
    return Conditions.onlyIf(
        new Expr.Compare(Expr.Comparison.GT, moments.get(0), Conditions.number(1)),
        divide(moments.get(2), freedom, call));
  }

  private static Expr divide(Expr dividend, Expr divisor, Aggregation call) {
    return new Expr.Arithmetic(
        Expr.Operation.DIVIDE,
        cast(dividend, Type.DOUBLE, call),
        cast(divisor, Type.DOUBLE, call),
        Type.DOUBLE,
        call.origin());
  }

  private static Expr cast(Expr value, Type type, Aggregation call) {
    return value.type().equals(type) ? value : new Expr.Cast(value, type, false, call.origin());
  }

  private Expr state(Fold.Kind kind, String name, Expr value) {
    return fold(kind, List.of(symbols.create(name, value.type())), List.of(value)).get(0);
  }

  /** Folds the call's first argument along with a second state. */
  private Expr paired(Fold.Kind kind, Aggregation call, String suffix, Expr second) {
    String name = call.result().name();
    Expr value = argument(call, 0);
    return fold(
            kind,
            List.of(
                symbols.create(name, value.type()), symbols.create(name + suffix, second.type())),
            List.of(value, second))
        .get(0);
  }

  /** Returns the folded states: these, or those of an equal fold that is there already. */
  private List<Expr> fold(Fold.Kind kind, List<Symbol> columns, List<Expr> values) {
    Fold fold = folds.computeIfAbsent(new Use(kind, values), unused -> new Fold(kind, columns));
    for (int index = 0; index < values.size(); index++) {
      states.put(fold.states().get(index), values.get(index));
    }
    return fold.states().stream().map(Symbol::ref).toList();
  }
}
