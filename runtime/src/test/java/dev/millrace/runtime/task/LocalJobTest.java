package dev.millrace.runtime.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.value.LongValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalJobTest {
  private static final List<Sale> SALES = Sale.random(20_000, 500, 0.2);
  private static final List<Shop> SHOPS = JoinReference.shops(400);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"blocks, 100m, 3", "blocks, 20k, 3", "rows, 20k, 3", "blocks, 100m, 1"})
  void joinsAndCountsExactly(String shuffle, String memory, int reducers) throws Exception {
    try (LocalJob job =
        new LocalJob(folder, Map.of(), Shuffle.SETTING, shuffle, TaskMemory.TASK_BYTES, memory)) {
      job.map(Sale.class, SALES, Steps.SalesToJoin.class)
          .map(Shop.class, SHOPS, Steps.ShopsToJoin.class);
      job.reduce(Shop.ThenSales.class, Partitioning.hash(), Steps.Join.class, reducers);
      List<String> expected = JoinReference.full(SALES, SHOPS);

      assertThat(Tasks.sortedText(job.result(Steps.Pair.class))).isEqualTo(expected);
      JobCounts counts = job.tasks.counts();
      assertThat(List.of(counts.inputRows(0), counts.inputRows(1), counts.shuffleRows()))
          .containsExactly(20_000L, 404L, 20_404L);
      assertThat(counts.reducerRows()).hasSize(reducers).doesNotContain(0L);
      assertThat(counts.reducerRows().stream().mapToLong(Long::longValue).sum()).isEqualTo(20_404);
      assertThat(counts.outputRows(Steps.Pair.class)).isEqualTo(expected.size());
    }
  }

  @Test
  void joinsInMappersThroughAFilterAndATable() throws Exception {
    try (LocalJob job = new LocalJob(folder, Map.of())) {
      List<TableSplit> shops = job.table(Shop.class, SHOPS);
      job.tasks.keyFilter(Shop.class, Steps.ShopsToJoin.class, shops);

      assertThat(job.tasks.broadcast(Shop.class, Steps.ShopsToJoin.class, shops, 5000)).isFalse();
      assertThat(job.tasks.broadcast(Shop.class, Steps.ShopsToJoin.class, shops, 50_000)).isTrue();
      job.map(Sale.class, SALES, Steps.Lookup.class);
      assertThat(Tasks.sortedText(job.result(Steps.Pair.class)))
          .isEqualTo(JoinReference.inner(SALES, SHOPS));
      assertThat(job.tasks.sideRows(Shop.class)).isEqualTo(SHOPS.size());
      assertThat(job.tasks.counts().reducerRows()).isEmpty();
    }
  }

  @Test
  void reducesNoInputOnce() throws Exception {
    try (LocalJob job = new LocalJob(folder, Map.of("the ${day}", LongValue.of(1000)))) {
      job.map(Sale.class, SALES, Steps.DayTotals.class);
      job.reduce(Sale.PerShop.class, Partitioning.single(), Steps.Total.class, 5);

      assertThat(job.result(Sale.class)).containsExactly(new Sale());
      assertThat(job.tasks.counts().reducerRows()).containsExactly(0L);
    }
  }

  @Test
  void bringsBackATasksOwnError() throws Exception {
    List<Sale> sales = new ArrayList<>(SALES);
    sales.add(Sale.of("a", 1, 77, -1));
    try (LocalJob job = new LocalJob(folder, Map.of("the ${day}", LongValue.of(1)))) {
      job.map(Sale.class, sales, Steps.DayTotals.class);
      job.reduce(Sale.PerShop.class, Partitioning.salted(), Steps.Total.class, 2);

      assertThat(job.run(Sale.class)).isFalse();
      assertThat(job.tasks.failure().orElseThrow()).hasMessage("sale 77 has negative units");
    }
  }

  @Test
  void aMapperOnTheClientKnowsItsParameters() {
    var mapper = JobTasks.onClient(Steps.DayTotals.class, Map.of("the ${day}", LongValue.of(4)));

    assertThat(mapper.readsPartitionOf(Sale.of(null, 4, 0, null))).isTrue();
    assertThat(mapper.readsPartitionOf(Sale.of(null, 5, 0, null))).isFalse();
  }
}
