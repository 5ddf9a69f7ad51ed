package dev.millrace.runtime.task;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.value.LongValue;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.MapReduceDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.Test;

/** Row mappers and reducers are ordinary Hadoop classes, which run without their hosts. */
class MrUnitTest {
  private static final NullWritable NONE = NullWritable.get();

  @Test
  void aMapperTakesItsParametersAndFlushesItsOperators() throws IOException {
    var driver = MapDriver.newMapDriver(new Steps.DayTotals());
    Task.setParameter(driver.getConfiguration(), "the ${day}", LongValue.of(4));
    Sale total = Sale.of("a", 4, 1, 7);

    driver
        .withInput(NONE, Sale.of("a", 4, 1, 2))
        .withInput(NONE, Sale.of("a", 5, 2, 100))
        .withInput(NONE, Sale.of("a", 4, 3, 5))
        .withOutput(new Sale.PerShop().of(total), total)
        .runTest();
  }

  @Test
  void cleanupDoesNotHideAFailure() {
    var driver = MapDriver.newMapDriver(new Steps.DayTotals());
    Task.setParameter(driver.getConfiguration(), "the ${day}", new LongValue());

    assertThatThrownBy(() -> driver.withInput(NONE, Sale.of("a", 4, 9, -1)).run())
        .hasMessage("sale 9 has negative units");
  }

  @Test
  void aMapperProbesATableThatTheTestSupplies() throws IOException {
    var driver = MapDriver.newMapDriver(new Steps.Lookup());
    try (SideData sideData = SideData.open(driver.getConfiguration())) {
      sideData.putTable(
          Shop.class, new Shop.ThenSales(), List.of(Shop.of("a", "Ann"), Shop.of(null, "Nell")));

      driver
          .withInput(NONE, Sale.of("a", 1, 1, 1))
          .withInput(NONE, Sale.of("b", 1, 2, 1))
          .withInput(NONE, Sale.of(null, 1, 3, 1))
          .withOutput(NONE, Steps.Pair.of(1, "Ann"))
          .runTest();
    }
  }

  @Test
  void aReducerJoinsSidesOfDifferentClasses() throws IOException {
    Shop shop = Shop.of("a", "Ann");

    ReduceDriver.newReduceDriver(new Steps.Join())
        .withInput(
            new Shop.ThenSales().of(shop),
            TaggedRow.all(shop, Sale.of("a", 1, 1, 1), Sale.of("a", 1, 2, 1)))
        .withOutput(NONE, Steps.Pair.of(1, "Ann"))
        .withOutput(NONE, Steps.Pair.of(2, "Ann"))
        .runTest();
  }

  @Test
  @SuppressWarnings("unchecked") // Hadoop's comparators are raw types.
  void theComparatorsGiveASecondarySort() throws IOException {
    MapReduceDriver.newMapReduceDriver(new Steps.SalesToWindow(), new Steps.Window())
        .withKeyGroupingComparator(new EncodedKey.GroupingComparator())
        .withKeyOrderComparator(new EncodedKey.SortComparator())
        .withInput(NONE, Sale.of("a", 1, 1, 10))
        .withInput(NONE, Sale.of("a", 2, 2, 5))
        .withOutput(NONE, Row.of(Steps.Running.class, 2, 1, 5))
        .withOutput(NONE, Row.of(Steps.Running.class, 1, 2, 15))
        .runTest();
  }
}
