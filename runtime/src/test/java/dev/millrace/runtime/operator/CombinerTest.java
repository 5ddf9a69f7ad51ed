package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.task.Task;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombinerTest {
  @ParameterizedTest
  @CsvSource({"auto, 1", "true, 1", "false, 1", "auto, 100000", "auto, 100000000"})
  void keepsEveryGroupsTotal(String mode, long budget) {
    List<Sale> sales = Sale.random(20_000, 40, 0.2);

    List<Sale> shuffled = combine(sales, new Sale.PerShopByDay(), budget, mode);

    assertThat(totals(shuffled)).isEqualTo(totals(sales));
  }

  @Test
  void sendsOneRowForEachGroupWithItsFirstPayload() {
    List<Sale> sales =
        List.of(Sale.of("a", 1, 7, 1), Sale.of(null, 2, 8, null), Sale.of("a", 3, 9, 2));

    assertThat(combine(sales, new Sale.PerShop(), Tasks.AMPLE, "auto"))
        .containsExactly(Sale.of("a", 1, 7, 3), Sale.of(null, 2, 8, null));
    assertThat(combine(sales, new Sale.PerShop(), Tasks.AMPLE, "false")).isEqualTo(sales);
  }

  @Test
  void stepsAsideForUniqueKeysYetStillCombinesAHotOne() {
    Task task = new Task();
    Combiner<Sale> combiner = new Combiner<>(task, new Sale.PerShop(), Sale.class);
    long[] counts = new long[2];
    Configuration conf = new Configuration(false);
    task.start(conf, (key, row) -> counts[((Sale) row).shop.length() == 1 ? 1 : 0]++, () -> {});
    Sale sale = Sale.of("", 0, 0, 1);

    for (int row = 0; row < 1_000_000; row++) {
      sale.shop.set(row % 5 == 0 ? "h" : "s" + row);
      combiner.add(sale);
    }
    long passedEarly = counts[0];
    task.finish();

    assertThat(passedEarly).isGreaterThan(790_000);
    assertThat(counts[0]).isEqualTo(800_000);
    assertThat(counts[1]).isLessThan(20);
  }

  @Test
  void refusesAnUnknownMode() {
    assertThatThrownBy(() -> combine(List.of(), new Sale.PerShop(), Tasks.AMPLE, "yes"))
        .hasMessage("millrace.aggregate.inMapper must be auto, true or false, not 'yes'");
  }

  private static List<Sale> combine(List<Sale> sales, ShuffleKey key, long budget, String mode) {
    Task task = new Task();
    Combiner<Sale> combiner = new Combiner<>(task, key, Sale.class);
    List<Sale> shuffled = Tasks.start(task, budget, Combiner.IN_MAPPER, mode);
    sales.forEach(combiner::add);
    task.finish();
    return shuffled;
  }

  private static Map<String, Long> totals(List<Sale> sales) {
    return sales.stream()
        .collect(
            Collectors.groupingBy(
                sale -> sale.shop + " " + sale.day,
                Collectors.summingLong(sale -> sale.units.isNull() ? 0 : sale.units.get())));
  }
}
