package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.LongValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopRowsTest {
  private static final List<Sale> SALES = Sale.random(12_000, 300, 0.3);

  @ParameterizedTest
  @CsvSource({"0, false", "1, false", "3, true", "40, false", "40, true", "2000000000, false"})
  void sendsExactlyTheWantedRowsWhenTheyFit(long count, boolean withTies) {
    for (ShuffleKey key : List.of(new Sale.PerShopByDay(), new Sale.ByDay())) {
      List<Sale> shuffled = cut(key, count, withTies, Tasks.AMPLE);

      assertThat(top(shuffled, key, Long.MAX_VALUE, withTies))
          .isEqualTo(top(SALES, key, count, withTies));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, false, 1",
    "3, true, 1",
    "3, false, 40000",
    "40, true, 40000",
    "2000000000, false, 1"
  })
  void losesNoWantedRowWhenTheyDoNot(long count, boolean withTies, long budget) {
    for (ShuffleKey key : List.of(new Sale.PerShopByDay(), new Sale.ByDay())) {
      List<Sale> shuffled = cut(key, count, withTies, budget);

      assertThat(top(shuffled, key, count, withTies)).isEqualTo(top(SALES, key, count, withTies));
      assertThat(new HashSet<>(shuffled)).hasSameSizeAs(shuffled);
      assertThat(new HashSet<>(SALES).containsAll(shuffled)).isTrue();
    }
  }

  @Test
  void withoutAnOrderItIsALimit() {
    assertThat(cut(new Sale.PerShop(), 2, false, Tasks.AMPLE)).hasSize(2 * 302);
  }

  @Test
  void stepsAsideForShortGroupsYetStillCutsAHotOne() {
    Task task = new Task();
    TopRows top = new TopRows(task, new Sale.PerShopByDay(), LongValue.of(3), false);
    long[] counts = new long[2];
    task.start(
        new Configuration(false),
        (key, row) -> counts[((Sale) row).shop.length() == 1 ? 1 : 0]++,
        () -> {});
    Sale sale = Sale.of("", 0, 0, 1);

    for (int row = 0; row < 500_000; row++) {
      sale.shop.set(row % 5 == 0 ? "h" : "s" + row);
      sale.day.set(row);
      if (top.admits(sale)) {
        top.add(sale);
      }
    }
    long passedEarly = counts[0];
    task.finish();

    assertThat(passedEarly).isEqualTo(400_000);
    assertThat(counts[1]).isEqualTo(3);
  }

  private static List<Sale> cut(ShuffleKey key, long count, boolean withTies, long budget) {
    Task task = new Task();
    TopRows top = new TopRows(task, key, LongValue.of(count), withTies);
    List<Sale> shuffled = Tasks.start(task, budget);
    for (Sale sale : SALES) {
      if (top.admits(sale)) {
        top.add(sale);
      }
    }
    task.finish();
    return shuffled;
  }

  /** The first rows of each group; only their keys, where ties leave the choice of rows open. */
  private static List<String> top(List<Sale> sales, ShuffleKey key, long count, boolean withTies) {
    Map<String, List<Sale>> groups = new HashMap<>();
    List<String> kept = new ArrayList<>();
    for (Sale sale : sales.stream().sorted(Sale.latestFirst()).toList()) {
      String name = key.layout().isPartitioned() ? sale.shop.toString() : "";
      List<Sale> group = groups.computeIfAbsent(name, unused -> new ArrayList<>());
      if (group.size() < count || (withTies && group.get(group.size() - 1).day.sameAs(sale.day))) {
        group.add(sale);
        kept.add(withTies ? sale.toString() : name + " " + sale.day);
      }
    }
    return Tasks.sortedText(kept);
  }
}
