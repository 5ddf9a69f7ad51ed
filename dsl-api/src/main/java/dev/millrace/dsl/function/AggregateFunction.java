package dev.millrace.dsl.function;

import static dev.millrace.dsl.function.Argument.ANY;
import static dev.millrace.dsl.function.Argument.DOUBLE;
import static dev.millrace.dsl.function.Argument.INTEGER;
import static dev.millrace.dsl.function.Argument.NUMBER;
import static dev.millrace.dsl.function.Argument.STRING;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Literals;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions of many rows, each under its name in upper case. */
@SuppressWarnings("ImmutableEnumChecker") // Arguments holds an unmodifiable list.
public enum AggregateFunction {
  COUNT(Use.ANYWHERE, Arguments.of().optionally(ANY)),
  SUM(Use.ANYWHERE, Arguments.of(NUMBER)),
  AVG(Use.ANYWHERE, Arguments.of(NUMBER)),
  MIN(Use.ANYWHERE, Arguments.of(ANY)),
  MAX(Use.ANYWHERE, Arguments.of(ANY)),
  STDDEV(Use.ANYWHERE, Arguments.of(DOUBLE)),
  VARIANCE(Use.ANYWHERE, Arguments.of(DOUBLE)),
  MIN_BY(Use.ANYWHERE, Arguments.of(ANY, ANY)),
  MAX_BY(Use.ANYWHERE, Arguments.of(ANY, ANY)),
  MEDIAN(Use.GROUP, Arguments.of(DOUBLE)),
  PERCENTILE(Use.GROUP, Arguments.of(DOUBLE, DOUBLE)),
  STRING_AGG(Use.GROUP, Arguments.of(STRING, STRING)),
  FIRST_VALUE(Use.FRAME, Arguments.of(ANY)),
  LAST_VALUE(Use.FRAME, Arguments.of(ANY)),
  ROW_NUMBER(Use.POSITION, Arguments.of()),
  RANK(Use.POSITION, Arguments.of()),
  DENSE_RANK(Use.POSITION, Arguments.of()),
  PERCENT_RANK(Use.POSITION, Arguments.of()),
  CUME_DIST(Use.POSITION, Arguments.of()),
  NTILE(Use.POSITION, Arguments.of(INTEGER)),
  LAG(Use.POSITION, Arguments.of(ANY).optionally(INTEGER, ANY)),
  LEAD(Use.POSITION, Arguments.of(ANY).optionally(INTEGER, ANY));

  private enum Use {
    ANYWHERE,
    GROUP,
    FRAME,
    POSITION
  }

  /** A call's arguments as the plan holds them, and the type of its result. */
  public record Typed(Aggregation.Kind kind, List<Expr> arguments, Type type) {}

  private final Use use;
  private final Arguments arguments;

  AggregateFunction(Use use, Arguments arguments) {
    this.use = use;
    this.arguments = arguments;
  }

  /** Finds a function by name. */
  public static Optional<AggregateFunction> named(Name name) {
    return Stream.of(values()).filter(function -> function.spelling().equals(name.key())).findAny();
  }

  static List<String> names() {
    return Stream.of(values()).map(AggregateFunction::spelling).toList();
  }

  /** The name as a pipeline spells it. */
  public String spelling() {
    return Name.fold(name());
  }

  /** Whether {@code aggregate} may call it. */
  public boolean foldsGroups() {
    return use == Use.ANYWHERE || use == Use.GROUP;
  }

  /** Whether {@code window} may call it. */
  public boolean runsInWindows() {
    return use != Use.GROUP;
  }

  /** Checks a call whose arguments have the given values. */
  public Typed check(Expression.Call call, List<Operand> written) {
    if (call.condition().isPresent() && use == Use.POSITION) {
      throw Problem.at(call.span(), "'" + spelling() + "' takes no 'where'");
    } else if (call.distinct() && (this == MIN_BY || this == MAX_BY)) {
      throw Problem.at(call.span(), "'" + spelling() + "' takes no 'distinct'");
    }
    Arguments expected =
        this == COUNT && call.distinct() ? Arguments.of(ANY).repeating() : arguments;
    List<Operand> operands = expected.accept(spelling(), written, call.span());
    List<Expr> values = new ArrayList<>(operands.stream().map(Operand::expr).toList());
    switch (this) {
      case MEDIAN -> values.add(new Expr.Literal(Type.DOUBLE, 0.5));
      case PERCENTILE -> Constants.checkFraction(operands.get(1), written.get(1));
      case STRING_AGG -> Constants.checkReadsNoColumn(operands.get(1), "the separator");
      case NTILE -> Constants.count(operands.get(0), "the number of tiles", 1);
      case LAG, LEAD -> {
        return offset(operands);
      }
      default -> {}
    }
    return new Typed(kind(), List.copyOf(values), result(values));
  }

  private Typed offset(List<Operand> operands) {
    Operand value = operands.get(0);
    Expr distance =
        operands.size() > 1
            ? Constants.count(operands.get(1), "the offset", 0)
            : Literals.integer(1);
    Operand fallback = operands.size() > 2 ? operands.get(2) : value.with(Literals.UNTYPED);
    Conversions.Unified both = Conversions.unify(List.of(value, fallback));
    return new Typed(
        kind(), List.of(both.values().get(0), distance, both.values().get(1)), both.type());
  }

  private Aggregation.Kind kind() {
    return this == MEDIAN ? Aggregation.Kind.PERCENTILE : Aggregation.Kind.valueOf(name());
  }

  private Type result(List<Expr> values) {
    return switch (this) {
      case COUNT, ROW_NUMBER, RANK, DENSE_RANK, NTILE -> Type.LONG;
      case AVG, STDDEV, VARIANCE, MEDIAN, PERCENTILE, PERCENT_RANK, CUME_DIST -> Type.DOUBLE;
      case SUM -> total(values.get(0).type());
      default -> values.get(0).type();
    };
  }

  private static Type total(Type number) {
    if (Types.isDecimal(number)) {
      return Type.decimal(Type.MAX_PRECISION, number.scale());
    }
    return number.isInteger() ? Type.LONG : Type.DOUBLE;
  }
}
