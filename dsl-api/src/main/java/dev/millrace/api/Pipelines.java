package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Source;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a pipeline starts: tables, columns, parameters and constants.
 *
 * <pre>{@code
 * from(ORDERS).join(USERS).on(UID).topN(3).per(UID).by(AMOUNT.desc()).write("result")
 * }</pre>
 */
public final class Pipelines {
  private Pipelines() {}

  /** Starts a pipeline. */
  public static Rows from(Dataset source) {
    Assembly call = new Assembly();
    return new Rows(new Source.Chain(call.source(source), List.of()), call);
  }

  /** Declares an input. With no columns, they come from its data. */
  public static Table table(String name, Column<?>... columns) {
    Assembly call = new Assembly();
    return new Table(
        Stored.named(name), Stream.of(columns).map(column -> column.definition(call)).toList());
  }

  /** Declares an output, for {@link Rows#write(Output)}. */
  public static Output output(String name) {
    return new Output(Stored.named(name));
  }

  /** Returns a column of any type. */
  public static <T> Column<T> column(String name, DataType<T> type) {
    return new Column<>(Optional.empty(), name, Optional.of(type), new Assembly());
  }

  /** Returns a column of type {@code boolean}. */
  public static Column<Boolean> booleanColumn(String name) {
    return column(name, DataType.BOOLEAN);
  }

  /** Returns a column of type {@code int}. */
  public static Column<Integer> intColumn(String name) {
    return column(name, DataType.INT);
  }

  /** Returns a column of type {@code long}. */
  public static Column<Long> longColumn(String name) {
    return column(name, DataType.LONG);
  }

  /** Returns a column of type {@code double}. */
  public static Column<Double> doubleColumn(String name) {
    return column(name, DataType.DOUBLE);
  }

  /** Returns a column of type {@code string}. */
  public static Column<String> stringColumn(String name) {
    return column(name, DataType.STRING);
  }

  /** Returns a column of type {@code date}. */
  public static Column<LocalDate> dateColumn(String name) {
    return column(name, DataType.DATE);
  }

  /** Returns a column of type {@code timestamp}. */
  public static Column<LocalDateTime> timestampColumn(String name) {
    return column(name, DataType.TIMESTAMP);
  }

  /** Returns a column of type {@code decimal(precision,scale)}. */
  public static Column<BigDecimal> decimalColumn(String name, int precision, int scale) {
    return column(name, DataType.decimal(precision, scale));
  }

  /** Returns a computed column that holds whichever kind of number its definition gives. */
  public static Column<Number> numberColumn(String name) {
    return new Column<>(Optional.empty(), name, Optional.empty(), new Assembly());
  }

  /** Declares a parameter, which a run must set unless it has a {@link Param#byDefault default}. */
  public static <T> Param<T> param(String name, DataType<T> type) {
    return Param.declare(name, type);
  }

  /** Declares an {@code int} parameter with a default. */
  public static Param<Integer> intParam(String name, int byDefault) {
    return param(name, DataType.INT).byDefault(byDefault);
  }

  /** Declares a {@code long} parameter with a default. */
  public static Param<Long> longParam(String name, long byDefault) {
    return param(name, DataType.LONG).byDefault(byDefault);
  }

  /** Declares a {@code string} parameter with a default. */
  public static Param<String> stringParam(String name, String byDefault) {
    return param(name, DataType.STRING).byDefault(byDefault);
  }

  /** Declares a {@code date} parameter with a default. */
  public static Param<LocalDate> dateParam(String name, LocalDate byDefault) {
    return param(name, DataType.DATE).byDefault(byDefault);
  }

  /**
   * Declares a public static method as a function of the method's name.
   *
   * @param parameters the types of its arguments
   */
  public static <R> UserFunction<R> function(
      DataType<R> result, Class<?> owner, String method, DataType<?>... parameters) {
    return function(method, result, owner, method, parameters);
  }

  /** Declares a public static method as a function of another name. */
  public static <R> UserFunction<R> function(
      String name, DataType<R> result, Class<?> owner, String method, DataType<?>... parameters) {
    return new UserFunction<>(name, result, owner, method, parameters);
  }

  /** Returns a constant: a boolean, integer, BigDecimal, double, string, date or timestamp. */
  public static <T> Expr<T> literal(T value) {
    return Expr.constant(value);
  }

  /** Returns {@code null}, which takes any type. */
  public static <T> Expr<T> nullValue() {
    return Expr.build(call -> new Expression.Literal(null, call.span()));
  }

  /** Lets a number meet numbers of other kinds, as in {@code number(AMOUNT).gt(100)}. */
  public static Expr<Number> number(Expr<? extends Number> value) {
    return Expr.build(call -> call.expression(value));
  }

  /** Starts a {@code case} with its first branch. */
  public static <T> Case<T> when(Expr<Boolean> condition, Expr<T> value) {
    return Case.of(List.of(), condition, value, new Assembly());
  }

  /** Starts a {@code case} with its first branch. */
  public static <T> Case<T> when(Expr<Boolean> condition, T value) {
    return when(condition, literal(value));
  }
}
