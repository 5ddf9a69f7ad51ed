package dev.millrace.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.DoubleValue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowSorterTest {
  public static final class Reading extends Row {
    final DoubleValue level = doubleColumn("level");
  }

  /** Three steps that share a shuffle and nothing else. */
  public static final class Unrelated extends ShuffleKey {
    public Unrelated() {
      super(
          side(Shop.class).per("shop", "owner"),
          side(Reading.class).per("level").descending("level"),
          side(Sale.class));
    }
  }

  private final Task task = new Task();

  @ParameterizedTest
  @ValueSource(longs = {Tasks.TINY, Tasks.AMPLE})
  void groupsAndSortsEachBatch(long budget) {
    RowSorter sorter = new RowSorter(task, new Sale.PerShopByDay());
    Tasks.start(task, budget);
    for (int size : new int[] {3, 6000, 0, 1}) {
      List<Sale> sales = Sale.random(size, 20, 0.3);
      sales.forEach(sorter::add);

      List<Sale> all = new ArrayList<>();
      List<String> shops = new ArrayList<>();
      for (Sides group : sorter.groups()) {
        List<Sale> rows = Tasks.copies(group.rowsOf(Sale.class));
        assertThat(rows).isSortedAccordingTo(Sale.latestFirst());
        rows.stream().map(sale -> sale.shop.toString()).distinct().forEach(shops::add);
        all.addAll(rows);
      }
      assertThat(shops).doesNotHaveDuplicates();
      assertThat(Tasks.sortedText(all)).isEqualTo(Tasks.sortedText(sales));
    }
  }

  @Test
  void skipsWhatALoopLeavesOfASide() {
    RowSorter sorter = new RowSorter(task, new Shop.ThenSales());
    for (String shop : List.of("a", "b", "a", "b")) {
      sorter.add(Sale.of(shop, 1, 1, 1));
      sorter.add(Shop.of(shop, "Ann"));
    }

    List<String> seen = new ArrayList<>();
    for (Sides group : sorter.groups()) {
      String owner = group.rowsOf(Shop.class).iterator().next().owner.toString();
      seen.add(owner + " " + group.rowsOf(Sale.class).iterator().next().shop);
    }

    assertThat(seen).containsExactlyInAnyOrder("Ann a", "Ann b");
  }

  @Test
  void keepsSidesWithUnrelatedKeysApartAndTheSignOfZero() {
    List<Row> rows =
        List.of(
            new Shop(),
            Shop.of("a", "Ann"),
            Row.of(Reading.class, -0.0),
            Row.of(Reading.class, 0.0),
            new Reading(),
            Sale.of("a", 1, 1, 1),
            new Sale());
    RowSorter sorter = new RowSorter(task, new Unrelated());
    rows.forEach(sorter::add);

    List<List<Row>> groups = new ArrayList<>();
    sorter.groups().forEach(group -> groups.add(Tasks.copies(group)));

    assertThat(groups.stream().map(List::size)).containsExactlyInAnyOrder(1, 1, 2, 1, 2);
    assertThat(groups.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(rows);
  }
}
