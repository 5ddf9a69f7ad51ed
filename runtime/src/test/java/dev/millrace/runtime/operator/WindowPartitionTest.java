package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.fold.Foldable;
import dev.millrace.runtime.fold.Folds;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowPartitionTest {
  public static final class Tick extends Row implements Foldable {
    final DecimalValue time = decimalColumn("time", 38, 1);
    final LongValue sum = longColumn("sum");
    final LongValue least = longColumn("least");
    final StringValue first = stringColumn("first");
    final StringValue last = stringColumn("last");
    final BooleanValue present = booleanColumn("present");

    @Override
    public void declare(Folds folds) {
      folds.sum(sum);
      folds.min(least);
      folds.first(first, present);
      folds.last(last, present);
    }
  }

  private final Task task = new Task();
  private final WindowPartition<Tick> partition = new WindowPartition<>(task, Tick.class, "time");

  @ParameterizedTest
  @CsvSource({
    ",",
    ",0",
    ",-2",
    "0,",
    "3,",
    "-2,0",
    "-1,1",
    "0,0",
    "-150,150",
    "5,9",
    "-9,-5",
    "2,1",
    "-9223372036854775808,9223372036854775807"
  })
  void framesOfRowsFoldAsIfRecomputed(Long low, Long high) {
    SlidingFrame<Tick> frame = partition.rows(low, high);
    check(
        frame,
        false,
        BigDecimal.ZERO,
        (ticks, row, other) ->
            (low == null || other - row >= low) && (high == null || other - row <= high));
  }

  @ParameterizedTest
  @CsvSource({
    ",0,false,0",
    "0,0,true,0",
    "0,,false,0",
    "-1,0,false,0",
    "-3,0,true,0",
    "-0.25,1.15,true,0",
    "0.5,2,false,0",
    "-20,-0.5,false,0",
    ",-1,true,0",
    "1,,false,0",
    "-2,2,false,922337203685477570",
    "-1e30,1,true,0"
  })
  void framesOfValuesFoldAsIfRecomputed(
      String low, String high, boolean descending, BigDecimal origin) {
    SlidingFrame<Tick> frame = partition.range(low, high, descending);
    check(
        frame,
        descending,
        origin,
        (ticks, row, other) ->
            (low == null || side(ticks, row, other, low, descending) >= 0)
                && (high == null || side(ticks, row, other, high, descending) <= 0));
  }

  /** Whether the other row sorts before, at or after this distance from the row. */
  private static int side(
      List<Tick> ticks, int row, int other, String distance, boolean descending) {
    DecimalValue from = ticks.get(row).time;
    DecimalValue to = ticks.get(other).time;
    if (from.isNull() || to.isNull()) {
      return from.isNull() && to.isNull() ? 0 : other - row;
    }
    BigDecimal difference = to.toBigDecimal().subtract(from.toBigDecimal());
    return (descending ? difference.negate() : difference).compareTo(new BigDecimal(distance));
  }

  private interface Membership {
    boolean holds(List<Tick> ticks, int row, int other);
  }

  private void check(
      SlidingFrame<Tick> frame, boolean descending, BigDecimal origin, Membership membership) {
    Accumulator<Tick> recomputed = new Accumulator<>(task, Tick.class);
    Tasks.start(task, Tasks.TINY);
    Random asks = new Random(1);
    for (int size : new int[] {400, 1, 0, 20}) {
      List<Tick> ticks = fill(size, descending, origin);
      int row = 0;
      for (Tick tick : partition) {
        if (asks.nextInt(5) > 0) {
          recomputed.clear();
          for (int other = 0; other < size; other++) {
            if (membership.holds(ticks, row, other)) {
              recomputed.add(ticks.get(other));
            }
          }
          assertThat(frame.totals().toList().subList(1, 6))
              .isEqualTo(recomputed.result().toList().subList(1, 6));
        }
        assertThat(tick).isEqualTo(ticks.get(row++));
      }
      assertThat(row).isEqualTo(size);
    }
  }

  private List<Tick> fill(int size, boolean descending, BigDecimal origin) {
    Random random = new Random(size);
    List<Tick> ticks = new ArrayList<>();
    BigDecimal time = origin;
    for (int row = 0; row < size; row++) {
      time = time.add(BigDecimal.valueOf((descending ? -5L : 5L) * random.nextInt(3), 1));
      boolean isNull = descending ? row < size / 10 : row >= size - size / 10;
      Integer number = random.nextInt(5) == 0 ? null : random.nextInt(100);
      String text = number == null ? null : "t" + row;
      ticks.add(
          Row.of(
              Tick.class, isNull ? null : time, number, number, text, text, random.nextInt(3) > 0));
    }
    partition.clear();
    ticks.forEach(partition::add);
    return ticks;
  }

  @Test
  void ranksAndTilesCountPeers() {
    Ranking streamed = new Ranking();
    Stream.of(1, 2, 2, 5, null).forEach(time -> partition.add(tick(time)));

    List<String> rows = new ArrayList<>();
    for (Tick tick : partition) {
      streamed.next(tick.time);
      List<Object> ranks =
          List.of(partition.rowNumber().get(), partition.rank().get(), partition.denseRank().get());
      assertThat(
              List.of(
                  streamed.rowNumber().get(), streamed.rank().get(), streamed.denseRank().get()))
          .isEqualTo(ranks);
      rows.add(
          ranks
              + " "
              + partition.percentRank().get()
              + " "
              + partition.cumeDist().get()
              + " "
              + partition.ntile(LongValue.of(3))
              + " "
              + partition.ntile(LongValue.of(9)));
    }

    assertThat(rows)
        .containsExactly(
            "[1, 1, 1] 0.0 0.2 1 1",
            "[2, 2, 2] 0.25 0.6 1 2",
            "[3, 2, 2] 0.25 0.6 2 3",
            "[4, 4, 3] 0.75 0.8 2 4",
            "[5, 5, 4] 1.0 1.0 3 5");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, -3, 700, Long.MAX_VALUE})
  void offsetsReachAcrossSpilledPages(long distance) {
    Offset<Tick> before = partition.lag(LongValue.of(distance));
    Offset<Tick> after = partition.lead(LongValue.of(distance));
    Tasks.start(task, Tasks.TINY);
    List<Tick> ticks = fill(1000, false, BigDecimal.ZERO);

    int row = 0;
    for (Tick unused : partition) {
      boolean hasBefore = distance <= row && distance > row - ticks.size();
      boolean hasAfter = distance >= -row && distance < ticks.size() - row;
      assertThat(before.exists().isTrue()).isEqualTo(hasBefore);
      assertThat(before.row())
          .isEqualTo(hasBefore ? ticks.get((int) (row - distance)) : new Tick());
      assertThat(after.row()).isEqualTo(hasAfter ? ticks.get((int) (row + distance)) : new Tick());
      row++;
    }
  }

  private static Tick tick(Integer time) {
    return Row.of(
        Tick.class, time == null ? null : BigDecimal.valueOf(time), null, null, null, null, null);
  }
}
