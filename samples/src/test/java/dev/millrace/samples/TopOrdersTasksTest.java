package dev.millrace.samples;

import dev.millrace.runtime.value.StringValue;
import dev.millrace.samples.jobs.toporders.TopOrdersByShuffleJob;
import dev.millrace.samples.jobs.toporders.TopOrdersJob;
import dev.millrace.testkit.MapperFixture;
import dev.millrace.testkit.ReducerFixture;
import org.junit.jupiter.api.Test;

/**
 * The generated mappers and reducers of top_orders.pipe under MRUnit, in both forms of its join.
 */
class TopOrdersTasksTest {
  private static final String ORDERS =
      """
      oid,uid,category,amount,dt
      1,u1,books,5,2026-01-01
      2,u1,toys,50,2026-01-02
      3,u9,books,7,2026-01-03
      4,,books,9,2026-01-04
      """;

  @Test
  void theMapSideJoinFiltersAndLooksUpEachUser() {
    MapperFixture.of(new TopOrdersJob.OrdersMapper())
        .param("wanted", StringValue.of("books"))
        .broadcast(TopOrdersJob.BroadcastUser.class, new TopOrdersJob.UidKey(), "uid,name\nu1,Ann")
        .run(ORDERS)
        .assertRows(
            TopOrdersJob.ShuffledOrder.class,
            "oid,uid,category,amount,dt,name\n1,u1,books,5,2026-01-01,Ann");
  }

  @Test
  void afterTheMapSideJoinTheReducerKeepsThreeOrders() {
    ReducerFixture.of(new TopOrdersJob.TopOrdersReducer(), new TopOrdersJob.UidAmountKey())
        .input(
            TopOrdersJob.ShuffledOrder.class,
            """
            oid,uid,category,amount,dt,name
            1,u1,books,10,,Ann
            2,u1,books,40,,Ann
            3,u1,books,,,Ann
            4,u1,books,20,,Ann
            """)
        .run()
        .assertRowsInOrder(
            TopOrdersJob.ResultOutput.class,
            """
            oid,uid,category,amount,dt,name
            2,u1,books,40,,Ann
            4,u1,books,20,,Ann
            1,u1,books,10,,Ann
            """);
  }

  @Test
  void beforeTheReduceSideJoinMappersDropNullKeys() {
    MapperFixture.of(new TopOrdersByShuffleJob.UsersMapper())
        .run("uid,name\nu1,Ann\n,Nobody")
        .assertRows(TopOrdersByShuffleJob.ShuffledUser.class, "uid,name\nu1,Ann");
    MapperFixture.of(new TopOrdersByShuffleJob.OrdersMapper())
        .param("wanted", StringValue.of("books"))
        .run(ORDERS)
        .assertRows(
            TopOrdersByShuffleJob.ShuffledOrder.class,
            """
            oid,uid,category,amount,dt
            1,u1,books,5,2026-01-01
            3,u9,books,7,2026-01-03
            """);
  }

  @Test
  void theReduceSideJoinCountsJoinedRows() {
    ReducerFixture.of(
            new TopOrdersByShuffleJob.TopOrdersByShuffleReducer(),
            new TopOrdersByShuffleJob.UidAmountKey())
        .input(
            TopOrdersByShuffleJob.ShuffledOrder.class,
            """
            oid,uid,category,amount,dt
            1,u1,books,10,
            2,u1,books,40,
            3,u9,books,90,
            """)
        .input(TopOrdersByShuffleJob.ShuffledUser.class, "uid,name\nu1,Ann\nu1,Ann\nu2,Bo")
        .run()
        .assertRowsInOrder(
            TopOrdersByShuffleJob.ResultOutput.class,
            """
            oid,uid,category,amount,dt,name
            2,u1,books,40,,Ann
            2,u1,books,40,,Ann
            1,u1,books,10,,Ann
            """);
  }
}
