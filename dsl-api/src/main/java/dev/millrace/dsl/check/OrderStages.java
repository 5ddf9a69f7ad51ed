package dev.millrace.dsl.check;

import dev.millrace.dsl.function.Constants;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** Checks the stages that order rows or keep the first of them. */
record OrderStages(Context context, Relation input) {
  Relation sort(Stage.Sort stage) {
    Derivation derived = context.derivation(stage);
    Keys keys = Keys.check(context.expressions(input.scope()), List.of(), stage.by(), derived);
    return input.reordered(derived.over(input.plan()), input.scope(), keys.by());
  }

  Relation limit(Stage.Limit stage) {
    Expr count = count(stage.count());
    return input.then(
        new Plan.TopN(input.plan(), count, List.of(), input.order(), false, Origins.of(stage)),
        input.scope());
  }

  Relation topN(Stage.TopN stage) {
    Derivation derived = context.derivation(stage);
    Keys keys =
        Keys.check(context.expressions(input.scope()), stage.per(), directed(stage.by()), derived);
    Plan top =
        new Plan.TopN(
            derived.over(input.plan()),
            count(stage.count()),
            keys.per(),
            keys.by(),
            stage.withTies(),
            derived.origin());
    return input.reordered(top, input.scope(), keys.per().isEmpty() ? keys.by() : List.of());
  }

  /** The first key is descending unless marked, and the others must be marked. */
  private List<Order> directed(List<Order> written) {
    List<Order> keys = new ArrayList<>(written);
    Order first = keys.get(0);
    if (first.direction() == Order.Direction.UNSTATED) {
      keys.set(0, new Order(first.key(), Order.Direction.DESC, first.nullsFirst()));
    }
    for (Order key : keys) {
      if (key.direction() == Order.Direction.UNSTATED) {
        context
            .diagnostics()
            .report(
                Problem.at(
                    key.key().span(),
                    "in topN, each key after the first must state its direction",
                    "add 'asc' or 'desc'"));
      }
    }
    return keys;
  }

  private Expr count(Expression count) {
    return Constants.count(context.expressions(input.scope()).check(count), "the row count", 0);
  }
}
