package dev.millrace.api;

import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.syntax.Printer;
import dev.millrace.plan.Expr.Comparison;
import dev.millrace.plan.Expr.Operation;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A value computed for each row. Comparisons take only values of the same Java type; to compare
 * different kinds of number, see {@link Pipelines#number}.
 *
 * @param <T> the Java class of the value, or {@link Number} where the language picks the kind
 */
public sealed class Expr<T> implements Ordering permits Column, Param, Aggregate, Case {
  private final Function<Span, Expression> syntax;
  private final Assembly.Footprint footprint;

  /** Takes syntax that may stand at the line of each use, as a column's does. */
  Expr(Function<Span, Expression> syntax, Assembly call) {
    this.syntax = syntax;
    this.footprint = call.footprint();
  }

  static <R> Expr<R> build(Function<Assembly, Expression> build) {
    Assembly call = new Assembly();
    Expression built = build.apply(call);
    return new Expr<>(use -> built, call);
  }

  static <R> Expr<R> constant(R value) {
    return build(call -> JavaLiterals.expression(value, call));
  }

  static <R> Expr<R> call(String function, Expr<?>... arguments) {
    return build(call -> callSyntax(function, arguments, call));
  }

  static Expression.Call callSyntax(String function, Expr<?>[] arguments, Assembly call) {
    List<Expression> values = Stream.of(arguments).map(call::expression).toList();
    return new Expression.Call(call.name(function), values, false, Optional.empty(), call.span());
  }

  final Expression syntaxAt(Span use) {
    return syntax.apply(use);
  }

  final Assembly.Footprint footprint() {
    return footprint;
  }

  /** Returns {@code this == other}. */
  public final Expr<Boolean> eq(T other) {
    return eq(constant(other));
  }

  /** Returns {@code this == other}. */
  public final Expr<Boolean> eq(Expr<? extends T> other) {
    return compare(Comparison.EQ, other);
  }

  /** Returns {@code this != other}. */
  public final Expr<Boolean> ne(T other) {
    return ne(constant(other));
  }

  /** Returns {@code this != other}. */
  public final Expr<Boolean> ne(Expr<? extends T> other) {
    return compare(Comparison.NE, other);
  }

  /** Returns {@code this < other}. */
  public final Expr<Boolean> lt(T other) {
    return lt(constant(other));
  }

  /** Returns {@code this < other}. */
  public final Expr<Boolean> lt(Expr<? extends T> other) {
    return compare(Comparison.LT, other);
  }

  /** Returns {@code this <= other}. */
  public final Expr<Boolean> le(T other) {
    return le(constant(other));
  }

  /** Returns {@code this <= other}. */
  public final Expr<Boolean> le(Expr<? extends T> other) {
    return compare(Comparison.LE, other);
  }

  /** Returns {@code this > other}. */
  public final Expr<Boolean> gt(T other) {
    return gt(constant(other));
  }

  /** Returns {@code this > other}. */
  public final Expr<Boolean> gt(Expr<? extends T> other) {
    return compare(Comparison.GT, other);
  }

  /** Returns {@code this >= other}. */
  public final Expr<Boolean> ge(T other) {
    return ge(constant(other));
  }

  /** Returns {@code this >= other}. */
  public final Expr<Boolean> ge(Expr<? extends T> other) {
    return compare(Comparison.GE, other);
  }

  private Expr<Boolean> compare(Comparison operator, Expr<?> other) {
    return build(
        c -> new Expression.Compare(operator, c.expression(this), c.expression(other), c.span()));
  }

  /** Returns {@code this is null}. */
  public final Expr<Boolean> isNull() {
    return build(c -> new Expression.IsNull(c.expression(this), c.span()));
  }

  /** Returns {@code this is not null}. */
  public final Expr<Boolean> isNotNull() {
    return isNull().not();
  }

  /** Returns {@code this in (options)}. */
  public final Expr<Boolean> in(Collection<? extends T> options) {
    return among(options.stream().map(Expr::constant).toArray(Expr<?>[]::new));
  }

  /** Returns {@code this in (options)}. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public final Expr<Boolean> in(Expr<? extends T>... options) {
    return among(options);
  }

  private Expr<Boolean> among(Expr<?>[] options) {
    return build(
        c -> new Expression.In(c.expression(this), c.some(options, c::expression), c.span()));
  }

  /** Returns {@code this between low and high}, which includes both ends. */
  public final Expr<Boolean> between(T low, T high) {
    return between(constant(low), constant(high));
  }

  /** Returns {@code this between low and high}, which includes both ends. */
  public final Expr<Boolean> between(Expr<? extends T> low, Expr<? extends T> high) {
    return build(
        c ->
            new Expression.Between(
                c.expression(this), c.expression(low), c.expression(high), c.span()));
  }

  /** Returns {@code this like pattern}. */
  public final Expr<Boolean> like(String pattern) {
    return like(constant(pattern));
  }

  /** Returns {@code this like pattern}. */
  public final Expr<Boolean> like(Expr<String> pattern) {
    return build(c -> new Expression.Like(c.expression(this), c.expression(pattern), c.span()));
  }

  /** Returns {@code this and other}. */
  public final Expr<Boolean> and(Expr<Boolean> other) {
    return build(
        c -> {
          Expression first = c.expression(this);
          List<Expression> terms =
              first instanceof Expression.And and ? and.terms() : List.of(first);
          return new Expression.And(appended(terms, c.expression(other)), c.span());
        });
  }

  /** Returns {@code this or other}. */
  public final Expr<Boolean> or(Expr<Boolean> other) {
    return build(
        c -> {
          Expression first = c.expression(this);
          List<Expression> terms = first instanceof Expression.Or or ? or.terms() : List.of(first);
          return new Expression.Or(appended(terms, c.expression(other)), c.span());
        });
  }

  static <E> List<E> appended(List<E> list, E last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /** Returns {@code not this}, which also gives {@code not in}, {@code not like} and the rest. */
  public final Expr<Boolean> not() {
    return build(c -> new Expression.Not(c.expression(this), c.span()));
  }

  /** Returns {@code this + other}. */
  public final Expr<Number> plus(Number other) {
    return plus(constant(other));
  }

  /** Returns {@code this + other}. */
  public final Expr<Number> plus(Expr<? extends Number> other) {
    return arithmetic(Operation.PLUS, other);
  }

  /** Returns {@code this - other}. */
  public final Expr<Number> minus(Number other) {
    return minus(constant(other));
  }

  /** Returns {@code this - other}. */
  public final Expr<Number> minus(Expr<? extends Number> other) {
    return arithmetic(Operation.MINUS, other);
  }

  /** Returns {@code this * other}. */
  public final Expr<Number> times(Number other) {
    return times(constant(other));
  }

  /** Returns {@code this * other}. */
  public final Expr<Number> times(Expr<? extends Number> other) {
    return arithmetic(Operation.TIMES, other);
  }

  /** Returns {@code this / other}. */
  public final Expr<Double> dividedBy(Number other) {
    return dividedBy(constant(other));
  }

  /** Returns {@code this / other}. */
  public final Expr<Double> dividedBy(Expr<? extends Number> other) {
    return arithmetic(Operation.DIVIDE, other);
  }

  /** Returns {@code this % other}. */
  public final Expr<Number> modulo(Number other) {
    return modulo(constant(other));
  }

  /** Returns {@code this % other}. */
  public final Expr<Number> modulo(Expr<? extends Number> other) {
    return arithmetic(Operation.MODULO, other);
  }

  private <R> Expr<R> arithmetic(Operation operator, Expr<?> other) {
    return build(
        c ->
            new Expression.Arithmetic(operator, c.expression(this), c.expression(other), c.span()));
  }

  /** Returns {@code -this}. */
  public final Expr<T> negate() {
    return build(c -> new Expression.Negate(c.expression(this), c.span()));
  }

  /** Returns {@code cast(this as type)}, for which a value that does not fit stops the run. */
  public final <R> Expr<R> cast(DataType<R> type) {
    return build(
        c -> new Expression.Cast(c.expression(this), type.syntaxAt(c.span()), false, c.span()));
  }

  /** Returns {@code try_cast(this as type)}, for which a value that does not fit gives null. */
  public final <R> Expr<R> tryCast(DataType<R> type) {
    return build(
        c -> new Expression.Cast(c.expression(this), type.syntaxAt(c.span()), true, c.span()));
  }

  /** Names the value, for {@code select}, {@code derive}, {@code aggregate} and the like. */
  public final Assignment as(String name) {
    return new Assignment(name, this);
  }

  /** Gives the value a column's name, so that later steps can read it through that column. */
  public final Assignment as(Column<? extends T> column) {
    return as(column.name());
  }

  /** Orders by this value, smallest first. */
  public final SortKey asc() {
    return new SortKey(this, Order.Direction.ASC, false);
  }

  /** Orders by this value, largest first. */
  public final SortKey desc() {
    return new SortKey(this, Order.Direction.DESC, false);
  }

  /** Returns the expression as .pipe text. */
  @Override
  public final String toString() {
    Expression expression = syntaxAt(new Assembly().span());
    return LargeStack.call(() -> Printer.print(expression));
  }
}
