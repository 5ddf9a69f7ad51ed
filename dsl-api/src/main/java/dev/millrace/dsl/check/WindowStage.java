package dev.millrace.dsl.check;

import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Selection.Item;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Frame;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a {@code window} stage. */
final class WindowStage {
  private final Context context;
  private final Relation input;
  private final Stage.Window stage;
  private final Derivation derived;
  private final Items items;
  private final Keys keys;
  private final Frame frame;
  private Aggregations pending;
  private Plan plan;

  WindowStage(Context context, Relation input, Stage.Window stage) {
    this.context = context;
    this.input = input;
    this.stage = stage;
    this.derived = context.derivation(stage);
    this.items = new Items(context, input.scope());
    this.keys = Keys.check(context.expressions(input.scope()), stage.per(), stage.by(), derived);
    this.frame = Frames.check(stage.frame(), keys.by());
    this.pending = new Aggregations(context);
    this.plan = derived.over(input.plan());
  }

  Relation check() {
    Scope scope = input.scope();
    for (Item item : stage.items()) {
      Column column = derived.define(item, new ExpressionChecker(context, new PerRow(item)));
      items.add(item.label(), column);
      scope = scope.defining(item.label(), column);
    }
    finishPass();
    return input.reordered(plan, scope, List.of());
  }

  /** Adds the pending calls to the plan, and the items computed from them. */
  private void finishPass() {
    if (!pending.calls().isEmpty()) {
      plan = new Plan.Window(plan, keys.per(), keys.by(), frame, pending.calls(), derived.origin());
    }
    plan = derived.over(plan);
    pending = new Aggregations(context);
  }

  private boolean readsThisPass(Aggregation call) {
    Set<Symbol> unfinished = new HashSet<>(derived.targets());
    pending.calls().forEach(earlier -> unfinished.add(earlier.result()));
    return Stream.concat(call.arguments().stream(), Stream.of(call.condition()))
        .flatMap(argument -> Exprs.symbols(argument).stream())
        .anyMatch(unfinished::contains);
  }

  private final class PerRow implements Resolver {
    private final Item item;

    PerRow(Item item) {
      this.item = item;
    }

    @Override
    public Expr column(Expression.ColumnName reference) {
      return items.resolve(reference).read();
    }

    @Override
    public Expr aggregate(AggregateFunction function, Expression.Call call) {
      if (!function.runsInWindows() || call.distinct()) {
        throw Problem.at(
            call.span(),
            "a window cannot compute '"
                + (call.distinct() ? "distinct" : function.spelling())
                + "'",
            "compute it with 'aggregate', and join the result");
      }
      Aggregation checked = pending.check(function, call, item, this::column);
      if (readsThisPass(checked)) {
        finishPass();
      }
      return pending.add(checked);
    }
  }
}
