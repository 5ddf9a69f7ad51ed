package dev.millrace.dsl.function;

import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.ScalarFunction;
import dev.millrace.plan.Type;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A built-in scalar function: what it takes, and how a call of it becomes an expression. */
public final class Signature {
  private final ScalarFunction function;
  private final Arguments arguments;
  private final Function<Invocation, Expr> rule;

  private Signature(ScalarFunction function, Arguments arguments, Function<Invocation, Expr> rule) {
    this.function = function;
    this.arguments = arguments;
    this.rule = rule;
  }

  /** The function's name, in lower case. */
  public String name() {
    return function.name();
  }

  /** Checks a call, written as {@code syntax}, and returns its value. */
  public Expr call(List<Operand> operands, Node syntax) {
    List<Operand> accepted = arguments.accept(name(), operands, syntax.span());
    return rule.apply(new Invocation(function, accepted, syntax));
  }

  /** A signature that still lacks its result. */
  record Builder(ScalarFunction function, Arguments arguments) {
    Builder optionally(Argument... more) {
      return new Builder(function, arguments.optionally(more));
    }

    Builder repeating() {
      return new Builder(function, arguments.repeating());
    }

    /** A function that cannot fail, unless on a regex, pattern or path that is not a literal. */
    Signature gives(Type result) {
      return typedBy(call -> call.giving(result, hasUncheckedText(call)));
    }

    /** A function that fails on some values. */
    Signature givesOrFails(Type result) {
      return typedBy(call -> call.giving(result, true));
    }

    Signature typedBy(Function<Invocation, Expr> rule) {
      return new Signature(function, arguments, rule);
    }

    private boolean hasUncheckedText(Invocation call) {
      Set<Argument> checked = Set.of(Argument.REGEX, Argument.TIME_PATTERN, Argument.JSON_PATH);
      return IntStream.range(0, Math.min(call.size(), arguments.kinds().size()))
          .anyMatch(i -> checked.contains(arguments.kinds().get(i)) && !call.isConstant(i));
    }
  }
}
