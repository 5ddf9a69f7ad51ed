package dev.millrace.runtime.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.skew.HotKey;
import dev.millrace.runtime.skew.KeySpread;
import dev.millrace.runtime.skew.RoutePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkewedJobTest {
  private static final int REDUCERS = 16;
  private static final List<Sale> SALES = Sale.random(40_000, 5000, 0.25);
  private static final List<Shop> SHOPS = JoinReference.shops(4000);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "rows"})
  void spreadsAHotJoinKeyTheSameWayOnEveryRun(String shuffle) throws Exception {
    Set<List<Long>> loads = new HashSet<>();
    for (String memory : List.of("100m", "50k")) {
      try (LocalJob job = job(Shuffle.SETTING, shuffle, TaskMemory.TASK_BYTES, memory)) {
        KeySpread spread =
            join(
                job,
                SALES,
                SHOPS,
                Partitioning.salted().spreading(Sale.class).copyingIfMatched(Shop.class));

        assertThat(Tasks.sortedText(job.result(Steps.Pair.class)))
            .isEqualTo(JoinReference.full(SALES, SHOPS));
        assertThat(job.busiest()).isLessThan(1.2);
        assertThat(spread.hotKeys())
            .singleElement()
            .extracting(HotKey::key, HotKey::reducers)
            .containsExactly("shop = hot", REDUCERS);
        assertThat(spread.hotKeys().get(0).share()).isCloseTo(0.23, within(0.02));
        loads.add(job.tasks.counts().reducerRows());
      }
    }
    assertThat(loads).hasSize(1);
  }

  @Test
  void refusesAResultWhoseCopiesLostTheirMatch() throws Exception {
    try (LocalJob job = job()) {
      join(
          job,
          SALES,
          SHOPS,
          Partitioning.salted().spreading(Sale.class).copyingIfMatched(Shop.class));
      Path sales = Path.of(job.splits().get(0).slices().get(0).file().path().toUri());
      Files.writeString(sales, Files.readString(sales).replace("hot", "not"));
      job.run(Steps.Pair.class);

      assertThatThrownBy(job.tasks::counts)
          .hasMessageContaining("a hot join key that the input does not have");
    }
  }

  @Test
  void pairsEachRowOnceWhenBothSidesAreHot() throws Exception {
    List<Sale> sales = Sale.random(600, 50, 0.4);
    List<Shop> shops = JoinReference.shops(40);
    IntStream.range(0, 200).forEach(owner -> shops.add(Shop.of("hot", "heir " + owner)));
    try (LocalJob job = job(RoutePlan.MIN_ROWS, "100")) {
      Partitioning grid =
          Partitioning.salted()
              .spreading(Sale.class)
              .copying(Shop.class)
              .orSpreading(Shop.class)
              .copying(Sale.class);
      join(job, sales, shops, grid);

      assertThat(Tasks.sortedText(job.result(Steps.Pair.class)))
          .isEqualTo(JoinReference.full(sales, shops));
      assertThat(job.tasks.counts().shuffleRows()).isLessThan(2500);
      assertThat(job.busiest()).isLessThan(1.5);
    }
  }

  @Test
  void spreadsNullKeysAndCopiesNothingForAKeyWithoutAMatch() throws Exception {
    List<Sale> sales = Sale.random(3000, 0, 0);
    List<Shop> shops = JoinReference.shops(0);
    try (LocalJob job = job(RoutePlan.MIN_ROWS, "1")) {
      KeySpread spread =
          join(
              job,
              sales,
              shops,
              Partitioning.salted().spreading(Sale.class).copyingIfMatched(Shop.class).always());

      assertThat(Tasks.sortedText(job.result(Steps.Pair.class)))
          .isEqualTo(JoinReference.full(sales, shops));
      assertThat(spread.spreadsKeys()).isTrue();
      assertThat(job.tasks.counts().shuffleRows()).isEqualTo(sales.size() + shops.size());
      assertThat(job.busiest()).isLessThan(1.1);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.25, true", "0, false"})
  void tellsWhetherWholeGroupsWouldBeUneven(double hotShare, boolean isUneven) throws Exception {
    try (LocalJob job = job()) {
      job.map(Sale.class, Sale.random(30_000, 5000, hotShare), Steps.SalesToJoin.class);

      KeySpread spread =
          job.tasks.reduce(
              Shop.ThenSales.class,
              Partitioning.salted().spreading(Sale.class),
              Steps.Join.class,
              REDUCERS,
              job.splits(),
              true);

      assertThat(spread.isUneven()).isEqualTo(isUneven);
      assertThat(spread.spreadsKeys()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "rows"})
  void sortsEvenlyAroundADominantKey(String shuffle) throws Exception {
    List<Sale> sales = Sale.random(40_000, 10, 0.4);
    sales.stream()
        .filter(sale -> sale.shop.toString().equals("hot"))
        .forEach(sale -> sale.day.set(7));
    try (LocalJob job = job(Shuffle.SETTING, shuffle)) {
      job.map(Sale.class, sales, Steps.SalesToSort.class);
      job.reduce(Sale.ByDay.class, Partitioning.range(), Steps.Identity.class, REDUCERS);

      List<Sale> sorted = job.result(Sale.class);

      assertThat(sorted).isSortedAccordingTo(Sale.latestFirst());
      assertThat(Tasks.sortedText(sorted)).isEqualTo(Tasks.sortedText(sales));
      assertThat(job.busiest()).isLessThan(1.2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "rows"})
  void cutsAHotWindowPartitionIntoRangesWithoutChangingARow(String shuffle) throws Exception {
    List<String> whole;
    try (LocalJob job = job()) {
      job.map(Sale.class, SALES, Steps.SalesToWindow.class);
      job.reduce(Sale.PerShopByDay.class, Partitioning.hash(), Steps.Window.class, REDUCERS);
      whole = Tasks.sortedText(job.result(Steps.Running.class));
      assertThat(job.busiest()).isGreaterThan(4);
      assertThat(job.tasks.diagnose().hotKeys())
          .extracting(HotKey::key)
          .containsExactly("shop = hot");
    }
    try (LocalJob job = job(Shuffle.SETTING, shuffle)) {
      job.map(Sale.class, SALES, Steps.SalesToWindow.class);
      job.reduce(
          Sale.PerShopByDay.class, Partitioning.ranged(Sale.class), Steps.Window.class, REDUCERS);

      assertThat(Tasks.sortedText(job.result(Steps.Running.class)))
          .hasSameSizeAs(SALES)
          .isEqualTo(whole);
      assertThat(job.busiest()).isLessThan(1.2);
    }
  }

  private LocalJob job(String... settings) throws IOException {
    String[] all =
        Stream.concat(Stream.of(RoutePlan.MIN_ROWS, "1000"), Stream.of(settings))
            .toArray(String[]::new);
    return new LocalJob(folder, Map.of(), all);
  }

  private static KeySpread join(
      LocalJob job, List<Sale> sales, List<Shop> shops, Partitioning partitioning)
      throws IOException {
    job.map(Sale.class, sales, Steps.SalesToJoin.class)
        .map(Shop.class, shops, Steps.ShopsToJoin.class);
    return job.reduce(Shop.ThenSales.class, partitioning, Steps.Join.class, REDUCERS);
  }
}
