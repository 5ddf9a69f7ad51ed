package dev.millrace.cluster;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tables for the tests, in which one user has a third of the orders. */
final class Shop {
  static final String TABLES =
      """
      param data: string
      table orders(oid: long, uid: string, pid: int, amount: decimal(10,2), note: string) at "${data}/orders.csv"
      table users(uid: string, region: string) at "${data}/users.csv"
      table products(pid: int, category: string) at "${data}/products.csv"
      """;

  private static final int USERS = 500;
  private static final int PRODUCTS = 40;

  private Shop() {}

  static void write(Path folder, int orders) throws IOException {
    Files.createDirectories(folder);
    Random random = new Random(7);
    StringBuilder rows = new StringBuilder("oid,uid,pid,amount,note\n");
    for (int oid = 0; oid < orders; oid++) {
      int user = oid % 3 == 0 ? 7 : random.nextInt(USERS);
      rows.append(
              oid
                  + ",u"
                  + user
                  + ","
                  + random.nextInt(PRODUCTS)
                  + ","
                  + BigDecimal.valueOf(random.nextInt(100_000), 2))
          .append(oid % 10 == 0 ? ",\"赵敏,\nsecond line\"\n" : ",plain\n");
    }
    Files.writeString(folder.resolve("orders.csv"), rows);
    Files.writeString(folder.resolve("users.csv"), "uid,region\n" + lines(USERS, "u", ",r", 5));
    Files.writeString(
        folder.resolve("products.csv"), "pid,category\n" + lines(PRODUCTS, "", ",c", 3));
  }

  private static String lines(int count, String prefix, String middle, int kinds) {
    return IntStream.range(0, count)
        .mapToObj(id -> prefix + id + middle + id % kinds + "\n")
        .collect(Collectors.joining());
  }
}
