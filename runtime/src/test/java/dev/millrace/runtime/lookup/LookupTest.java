package dev.millrace.runtime.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Tasks;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.value.StringValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LookupTest {
  private final Probe probe = new Probe();

  @Test
  void aTableFindsEveryRowOfAKeyAcrossItsParts() {
    List<Sale> sales = Sale.random(30_000, 9000, 0.01);
    RowTableBuilder builder = new RowTableBuilder(Long.MAX_VALUE);
    fill(builder.newPart(), sales.subList(0, 20_000));
    fill(builder.newPart(), List.of());
    fill(builder.newPart(), sales.subList(20_000, sales.size()));
    Sale row = new Sale();
    RowTable.Reader reader = builder.build().newReader(row);

    List<Sale> found = new ArrayList<>();
    for (String shop : sales.stream().map(sale -> sale.shop.toString()).distinct().toList()) {
      for (int at = reader.find(key(shop)); at != RowTable.NONE; ) {
        at = reader.read(at);
        found.add(Tasks.copy(row));
      }
    }

    assertThat(Tasks.sortedText(found))
        .isEqualTo(Tasks.sortedText(sales.stream().filter(sale -> !sale.shop.isNull()).toList()));
    assertThat(reader.find(probe.clear().add(new StringValue()))).isEqualTo(RowTable.NONE);
  }

  @Test
  void anEmptyTableFindsNothing() {
    assertThat(new RowTableBuilder(0).build().newReader(new Sale()).find(key("a")))
        .isEqualTo(RowTable.NONE);
  }

  @Test
  void aFilterShrinksToItsKeysAndPassesFewOthers() {
    BloomBits.Builder builder = new BloomBits.Builder(16 << 20);
    fill(
        builder,
        IntStream.range(0, 50_000).mapToObj(shop -> Sale.of("s" + shop, 1, 1, 1)).toList());
    BloomBits filter = builder.build();

    assertThat(IntStream.range(0, 50_000).allMatch(shop -> filter.mightContain(key("s" + shop))))
        .isTrue();
    assertThat(
            IntStream.range(0, 50_000).filter(shop -> filter.mightContain(key("t" + shop))).count())
        .isLessThan(500);
    assertThat(filter.bytes()).isLessThan(300_000);
  }

  private Probe key(String shop) {
    return probe.clear().add(StringValue.of(shop));
  }

  private static void fill(ShuffleSink sink, List<Sale> sales) {
    ShuffleKey key = new Sale.PerShop();
    sales.forEach(sale -> sink.write(key.of(sale), sale));
    sink.finish();
  }
}
