package dev.millrace.dsl.check;

import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.ExpressionPrinter;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Selection.Item;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks an {@code aggregate} stage. */
final class AggregateStage {
  private final Context context;
  private final Relation input;
  private final Stage.Aggregate stage;
  private final Aggregations aggregations;
  private final Items keys;
  private final Items results;
  private final Set<Symbol> keySymbols = new LinkedHashSet<>();

  AggregateStage(Context context, Relation input, Stage.Aggregate stage) {
    this.context = context;
    this.input = input;
    this.stage = stage;
    this.aggregations = new Aggregations(context);
    this.keys = new Items(context, input.scope());
    this.results = new Items(context, input.scope());
  }

  /** Checks {@code distinct}, which groups by every column. */
  static Relation distinct(Relation input, Stage.Distinct stage) {
    Set<Symbol> keys = new LinkedHashSet<>();
    input.scope().columns().forEach(column -> keys.add(column.symbol()));
    return input.reordered(
        new Plan.Aggregate(input.plan(), List.copyOf(keys), List.of(), false, Origins.of(stage)),
        input.scope().keeping(column -> keys.contains(column.symbol())),
        List.of());
  }

  Relation check() {
    Derivation derived = context.derivation(stage);
    context.diagnostics().all(stage.keys(), key -> addKey(key, derived));
    Plan keyed = derived.over(input.plan());

    results.addAll(keys.columns(), stage.span());
    for (Item item : stage.items()) {
      results.add(
          item.label(), derived.define(item, new ExpressionChecker(context, new PerGroup(item))));
    }
    if (aggregations.calls().isEmpty() && keySymbols.isEmpty()) {
      // The one row that is promised needs something to be folded.
      aggregations.add(rowCount(derived.origin()));
    }
    Plan groups =
        new Plan.Aggregate(
            keyed, List.copyOf(keySymbols), aggregations.calls(), stage.rollup(), derived.origin());
    return input.reordered(derived.over(groups), Scope.of(results.columns()), List.of());
  }

  private Aggregation rowCount(Origin origin) {
    Symbol count = context.symbols().create("count", Type.LONG);
    return new Aggregation(
        count, Aggregation.Kind.COUNT, List.of(), false, Expr.Literal.TRUE, origin);
  }

  private Column addKey(Item item, Derivation derived) {
    Column key =
        keys.define(
            item, derived, new ExpressionChecker(context, name -> keys.resolve(name).read()));
    Symbol symbol = key.symbol();
    if (keySymbols.contains(symbol)) {
      // A rollup blanks keys one by one, so two cannot share a symbol.
      key = key.heldBy(derived.copy(key.name(), symbol.ref(), symbol.type()));
    }
    keySymbols.add(key.symbol());
    keys.add(item.label(), key);
    return key;
  }

  /** Resolves an item outside its aggregates, where there is one value for each group. */
  private final class PerGroup implements Resolver {
    private final Item item;

    PerGroup(Item item) {
      this.item = item;
    }

    @Override
    public Expr column(Expression.ColumnName reference) {
      Optional<Column> key =
          reference.source().isEmpty() ? keys.earlier(reference.name()) : Optional.empty();
      Column column = key.orElseGet(() -> results.resolve(reference));
      Expr value = column.read();
      if (keySymbols.contains(column.symbol()) || results.columns().contains(column)) {
        return value;
      }
      String name = ExpressionPrinter.print(reference);
      throw Problem.at(
          reference.span(),
          "'" + name + "' has many values in a group",
          results.earlier(reference.name()).isPresent()
              ? "the name means the input's column; give the earlier item another one"
              : "add it to 'per', or use an aggregate such as max(" + name + ")");
    }

    @Override
    public Expr aggregate(AggregateFunction function, Expression.Call call) {
      if (!function.foldsGroups()) {
        throw Problem.at(
            call.span(),
            "'" + function.spelling() + "' is a window function",
            "use it in a 'window' stage");
      }
      return aggregations.add(aggregations.check(function, call, item, this::perRow));
    }

    private Expr perRow(Expression.ColumnName reference) {
      Name name = reference.name();
      if (reference.source().isEmpty()
          && input.scope().find(name).isEmpty()
          && keys.earlier(name).isEmpty()
          && results.earlier(name).isPresent()) {
        throw Problem.at(
            reference.span(),
            "'" + name.text() + "' is already a result for the whole group",
            "aggregate it in a second stage");
      }
      return keys.resolve(reference).read();
    }
  }
}
