package dev.millrace.runtime.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShuffleKeyTest {
  private final WritableComparator sorting = new EncodedKey.SortComparator();
  private final WritableComparator grouping = new EncodedKey.GroupingComparator();

  @Test
  void rawComparatorsGroupByPartitionAndSortByOrder() throws IOException {
    List<Sale> sales = Sale.random(120, 3, 0);
    sales.add(Sale.of("long".repeat(50), 1, 0, 0));
    sales.add(Sale.of("long".repeat(50), 2, 0, 0));
    for (Sale left : sales) {
      for (Sale right : sales) {
        ShuffleKey leftKey = new Sale.PerShopByDay().of(left);
        ShuffleKey rightKey = new Sale.PerShopByDay().of(right);
        int groups = raw(grouping, leftKey, rightKey);

        assertThat(groups == 0).isEqualTo(left.shop.sameAs(right.shop));
        assertThat(Integer.signum(grouping.compare(leftKey, rightKey))).isEqualTo(groups);
        assertThat(raw(sorting, leftKey, rightKey))
            .isEqualTo(Integer.signum(leftKey.compareTo(rightKey)))
            .isEqualTo(
                groups != 0 ? groups : Integer.signum(Sale.latestFirst().compare(left, right)));
      }
    }
  }

  @Test
  void sidesOfOneGroupSortInTheOrderListed() throws IOException {
    ShuffleKey shop = new Shop.ThenSales().of(Shop.of("a", "Ann"));
    ShuffleKey sale = new Shop.ThenSales().of(Sale.of("a", 1, 1, 1));

    assertThat(raw(grouping, shop, sale)).isZero();
    assertThat(raw(sorting, shop, sale)).isNegative();
  }

  @Test
  void survivesHadoopsSerialisation() throws IOException {
    ShuffleKey key = new Sale.PerShopByDay().of(Sale.of("é", -7, 1, 1));
    byte[] bytes = WritableUtils.toByteArray(key);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    ShuffleKey copy = new Sale.PerShopByDay();
    copy.readFields(in);

    assertThat(copy).isEqualTo(key).hasSameHashCodeAs(key);
    assertThat(copy.toString()).startsWith("PerShopByDay{shop = é;");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 16, 1000, 99_991})
  void chosenRoutesReachTheirReducersInEveryMode(int reducers) {
    for (int reducer = 0; reducer < reducers; reducer += 1 + reducers / 500) {
      for (int mode = 0; mode < Routes.MODES; mode++) {
        int route = Routes.toReducer(reducer, reducers, mode);

        assertThat(Routes.reducerOf(route, reducers)).isEqualTo(reducer);
        assertThat(Routes.modeOf(route)).isEqualTo(mode);
      }
    }
  }

  @Test
  void hashSpreadsSimilarKeysEvenly() {
    int[] rows = new int[16];
    ShuffleKey key = new Sale.PerShop();
    Sale sale = new Sale();
    for (int shop = 0; shop < 160_000; shop++) {
      sale.shop.set("shop number " + shop * 16);
      rows[new RoutePartitioner().getPartition(key.of(sale), sale, rows.length)]++;
    }

    assertThat(Arrays.stream(rows)).allMatch(count -> count > 9500 && count < 10_500);
  }

  private static int raw(WritableComparator comparator, ShuffleKey left, ShuffleKey right)
      throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    left.write(out);
    int split = out.getLength();
    right.write(out);
    byte[] both = Arrays.copyOf(out.getData(), out.getLength());
    return Integer.signum(comparator.compare(both, 0, split, both, split, both.length - split));
  }
}
