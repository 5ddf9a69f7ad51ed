package dev.millrace.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.testkit.Outputs;
import dev.millrace.testkit.PipelineFixture;
import dev.millrace.testkit.Strategy;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each sample, on the data beside it. */
class PipeFilesTest {
  private static PipelineFixture sample(String name) {
    return PipelineFixture.of(Path.of("src/main/pipe", name + ".pipe"));
  }

  @Test
  void topOrdersOnInlineRowsUnderEveryStrategy() {
    sample("top_orders")
        .param("wanted", "books")
        .input("users", "uid,name\nu1,Ann\nu2,Bo")
        .input(
            "orders",
            """
            oid,uid,category,amount,dt
            1,u1,books,5,2026-01-01
            2,u1,books,50,2026-01-02
            3,u1,toys,900,2026-01-03
            4,u1,books,100,2026-01-04
            5,u1,books,9,2026-01-05
            6,u2,books,,2026-01-06
            7,,books,2,2026-01-07
            """)
        .runUnderEveryStrategy()
        .assertRows(
            """
            oid,uid,category,amount,dt,name
            4,u1,books,100,2026-01-04,Ann
            2,u1,books,50,2026-01-02,Ann
            5,u1,books,9,2026-01-05,Ann
            6,u2,books,,2026-01-06,Bo
            """);
  }

  @Test
  void topByBrandIsOneJobWithABroadcastAndTwoWithout() {
    Outputs outputs = sample("top_by_brand").run(Strategy.BROADCAST, Strategy.SHUFFLE);

    outputs.assertRows(
        """
        uid,oid,title,amount
        u1,1,Laptop,899.00
        u1,5,Headphones,259.00
        u1,2,Headphones,129.50
        u2,7,Laptop,949.00
        u3,10,Headphones,135.00
        u3,9,Charger,22.50
        u9,11,Laptop,879.00
        """);
    assertThat(outputs.under(Strategy.BROADCAST).metrics().jobs()).hasSize(1);
    assertThat(outputs.under(Strategy.SHUFFLE).metrics().jobs()).hasSize(2);
  }

  @Test
  void orphans() {
    Outputs outputs = sample("orphans").run();

    outputs.assertRows("orphans", "oid,uid,amount\n11,u9,879.00");
    assertThat(outputs.under(Strategy.PLANNED).values("result"))
        .hasSize(11)
        .contains(List.of(6L, "钱磊", new BigDecimal("37.80")));
  }

  @Test
  void largestOrders() {
    sample("largest_orders")
        .param("count", 3)
        .run()
        .assertRowsInOrder(
            """
            oid,uid,amount
            7,u2,949.00
            1,u1,899.00
            11,u9,879.00
            """);
  }

  @Test
  void runningSum() {
    sample("running_sum")
        .input(
            "orders",
            """
            oid,uid,category,amount,dt
            1,u2,toys,7,2026-01-01
            2,u1,toys,20,2026-01-02
            3,u1,toys,5,2026-01-01
            4,u1,toys,10,2026-01-02
            """)
        .run()
        .assertRowsInOrder(
            """
            uid,dt,amount,spent
            u1,2026-01-01,5,5
            u1,2026-01-02,10,35
            u1,2026-01-02,20,35
            u2,2026-01-01,7,7
            """);
  }

  @Test
  void skewedJoinSpreadsItsHotKey() {
    Outputs outputs = sample("skewed_join").run(Strategy.SALTED);

    outputs.assertRows(
        """
        name,visits,pages
        赵敏,8,4
        钱磊,2,2
        孙蕙,1,1
        """);
    assertThat(outputs.under(Strategy.SALTED).metrics().jobs().get(0).joins())
        .containsExactly("salted");
  }

  @Test
  void sessions() {
    sample("sessions")
        .run()
        .assertRowsInOrder(
            """
            uid,session,started,pages
            u1,1,2026-01-05 09:00:00,4
            u1,2,2026-01-05 14:00:00,2
            u1,3,2026-01-06 08:15:00,2
            u2,1,2026-01-05 09:05:00,1
            u2,2,2026-01-06 20:00:00,1
            u3,1,2026-01-05 15:20:00,1
            """);
  }

  @Test
  void wordCount() {
    sample("word_count")
        .run()
        .assertRowsInOrder(
            """
            word,n
            the,6
            water,3
            wheel,3
            no,2
            turns,2
            """);
  }
}
