package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.fold.Foldable;
import dev.millrace.runtime.fold.Folds;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccumulatorTest {
  public static final class States extends Row implements Foldable {
    final StringValue label = stringColumn("label");
    final DecimalValue exact = decimalColumn("exact", 38, 2);
    final DoubleValue inexact = doubleColumn("inexact");
    final StringValue least = stringColumn("least");
    final DoubleValue greatest = doubleColumn("greatest");
    final StringValue winner = stringColumn("winner");
    final DecimalValue score = decimalColumn("score", 38, 0);

    @Override
    public void declare(Folds folds) {
      folds.sum(exact);
      folds.sum(inexact);
      folds.min(least);
      folds.max(greatest);
      folds.maxBy(winner, score);
    }
  }

  public static final class Spread extends Row implements Foldable {
    final LongValue count = longColumn("count");
    final DoubleValue mean = doubleColumn("mean");
    final DoubleValue squares = doubleColumn("squares");

    @Override
    public void declare(Folds folds) {
      folds.moments(count, mean, squares);
    }
  }

  public static final class Sorted extends Row implements Foldable {
    final DoubleValue number = doubleColumn("number");
    final DoubleValue fraction = doubleColumn("fraction");
    final StringValue text = stringColumn("text");
    final StringValue separator = stringColumn("separator");

    @Override
    public void declare(Folds folds) {
      folds.percentile(number, fraction);
      folds.stringAgg(text, separator);
    }
  }

  private static final BigDecimal NEARLY_LONG = new BigDecimal("92233720368547758.00");
  private static final BigDecimal WIDE = new BigDecimal("1" + "0".repeat(30));

  @Test
  void skipsNullsAndTakesOtherColumnsFromTheFirstRow() {
    States result =
        fold(
            States.class,
            List.of(
                Row.of(States.class, "first", null, null, null, null, "unscored", null),
                Row.of(
                    States.class, "b", NEARLY_LONG, 1.5, "pear", Double.NaN, "low", BigDecimal.ONE),
                Row.of(States.class, "c", NEARLY_LONG, 2.0, "apple", 1e308, null, WIDE),
                Row.of(
                    States.class, "d", BigDecimal.ONE, null, "zest", null, "mid", BigDecimal.TEN)));

    BigDecimal sum = NEARLY_LONG.add(NEARLY_LONG).add(BigDecimal.ONE);
    assertThat(result)
        .isEqualTo(Row.of(States.class, "first", sum, 3.5, "apple", Double.NaN, null, WIDE));
  }

  @Test
  void givesNullsForNoRowsEvenAfterAnotherGroup() {
    Task task = new Task();
    Accumulator<Sale> sum = new Accumulator<>(task, Sale.class);
    sum.add(Sale.of("a", 1, 1, 5));
    assertThat(sum.result().units.get()).isEqualTo(5);
    sum.add(Sale.of("b", 2, 2, 6));
    assertThat(sum.result()).isEqualTo(Sale.of("a", 1, 1, 11));

    sum.clear();

    assertThat(sum.isEmpty()).isTrue();
    assertThat(sum.result()).isEqualTo(new Sale());
  }

  @Test
  void sumsOppositeInfinitiesToNaN() {
    List<States> rows =
        Stream.of(Double.POSITIVE_INFINITY, 1.0, Double.NEGATIVE_INFINITY)
            .map(number -> Row.of(States.class, null, null, number, null, null, null, null))
            .toList();

    assertThat(fold(States.class, rows.subList(0, 2)).inexact.get()).isInfinite();
    assertThat(fold(States.class, rows).inexact.get()).isNaN();
  }

  @Test
  void keepsVarianceAccurateFarFromZero() {
    List<Spread> rows = new ArrayList<>();
    for (int row = 0; row < 30_000; row++) {
      rows.add(Row.of(Spread.class, 1, 1e15 + row % 3, 0.0));
    }
    rows.add(Row.of(Spread.class, 0, null, null));
    List<Spread> halves =
        List.of(
            fold(Spread.class, rows.subList(0, 300)),
            fold(Spread.class, rows.subList(300, rows.size())));

    assertThat(fold(Spread.class, rows).squares.get()).isCloseTo(20_000, within(1e-7));
    assertThat(fold(Spread.class, halves).squares.get()).isCloseTo(20_000, within(1e-7));
  }

  @Test
  void varianceBesideInfinityIsNaNInEitherOrder() {
    Spread one = Row.of(Spread.class, 1, 1.0, 0.0);
    Spread infinite = Row.of(Spread.class, 1, Double.POSITIVE_INFINITY, 0.0);

    assertThat(fold(Spread.class, List.of(one, infinite)).squares.get()).isNaN();
    assertThat(fold(Spread.class, List.of(infinite, one)).squares.get()).isNaN();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.5, 1499.5", "0.95, 2849.05", "1, 2999"})
  void sortsSpilledValuesForPercentilesAndJoinedStrings(double fraction, double percentile) {
    List<Sorted> rows = new ArrayList<>();
    for (int number = 0; number < 3000; number++) {
      rows.add(Row.of(Sorted.class, (double) number, fraction, "n" + number % 700, ", "));
    }
    String joined =
        rows.stream().map(row -> row.text.toString()).sorted().collect(Collectors.joining(", "));
    rows.add(new Sorted());
    Collections.shuffle(rows, new Random(1));

    Sorted result = fold(Sorted.class, rows);

    assertThat(result.number.get()).isCloseTo(percentile, within(1e-9));
    assertThat(result.text.toString()).isEqualTo(joined);
  }

  @Test
  void refusesAFractionAboveOne() {
    assertThatThrownBy(
            () -> fold(Sorted.class, List.of(Row.of(Sorted.class, 1.0, 95.0, null, null))))
        .isInstanceOf(MillraceException.class)
        .hasMessageContaining("from 0 to 1, not 95");
  }

  private static <R extends Row> R fold(Class<R> type, List<R> rows) {
    Task task = new Task();
    Accumulator<R> accumulator = new Accumulator<>(task, type);
    Tasks.start(task, Tasks.TINY);
    try (TaskMemory unused = task.memory()) {
      rows.forEach(accumulator::add);
      return accumulator.result();
    }
  }
}
