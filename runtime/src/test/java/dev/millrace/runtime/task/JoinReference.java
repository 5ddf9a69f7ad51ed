package dev.millrace.runtime.task;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.fixture.Tasks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rows that the joins of {@link Steps} must give. */
final class JoinReference {
  private JoinReference() {}

  static List<Shop> shops(int count) {
    List<Shop> shops =
        new ArrayList<>(
            List.of(
                Shop.of("hot", "Hal"),
                Shop.of("hot", "Hope"),
                Shop.of(null, "Nell"),
                Shop.of("closed", "Cy")));
    for (int shop = 0; shop < count; shop++) {
      shops.add(Shop.of("s" + shop, "owner " + shop));
    }
    return shops;
  }

  static List<String> full(List<Sale> sales, List<Shop> shops) {
    Map<String, List<Shop>> byName =
        shops.stream()
            .filter(shop -> !shop.shop.isNull())
            .collect(Collectors.groupingBy(shop -> shop.shop.toString()));
    Set<Shop> unmatched = new HashSet<>(shops);
    List<Steps.Pair> pairs = new ArrayList<>();
    for (Sale sale : sales) {
      for (Shop shop : byName.getOrDefault(sale.shop.toString(), List.of(new Shop()))) {
        unmatched.remove(shop);
        pairs.add(new Steps.Pair().set(sale, shop));
      }
    }
    unmatched.forEach(shop -> pairs.add(new Steps.Pair().set(new Sale(), shop)));
    return Tasks.sortedText(pairs);
  }

  static List<String> inner(List<Sale> sales, List<Shop> shops) {
    return full(sales, shops).stream().filter(pair -> !pair.contains("null")).toList();
  }
}
