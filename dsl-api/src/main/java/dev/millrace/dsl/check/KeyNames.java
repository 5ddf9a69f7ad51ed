package dev.millrace.dsl.check;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Symbol;
import java.util.Optional;

/** Names a computed key after what it computes, for the readers of generated code. */
final class KeyNames {
  private KeyNames() {}

  /** Returns "lower_name" for {@code lower(name)}, and "amount_key" for {@code amount * 2}. */
  static String of(Expr value) {
    Optional<String> column = Exprs.symbols(value).stream().findFirst().map(Symbol::name);
    String function = null;
    if (value instanceof Expr.Call call) {
      function = call.function().name();
    } else if (value instanceof Expr.JavaCall call) {
      function = call.function().name();
    }
    return function == null
        ? column.orElse("constant") + "_key"
        : function + "_" + column.orElse("key");
  }
}
