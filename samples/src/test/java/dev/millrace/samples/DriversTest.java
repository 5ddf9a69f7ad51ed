package dev.millrace.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.RunResult;
import dev.millrace.runtime.job.PipelineRun;
import dev.millrace.runtime.job.metrics.RunMetrics;
import dev.millrace.samples.fluent.LargestOrders;
import dev.millrace.samples.fluent.Shop;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the code that the Maven plugin generated. */
class DriversTest {
  record Order(long oid, BigDecimal amount) {}

  private static Path data(String name) {
    return new Path(new File("src/main/pipe/data", name).toURI());
  }

  @ParameterizedTest
  @CsvSource({"1000000, broadcast", "0, shuffle"})
  void theDriverChoosesItsJoinWhenItRuns(String cap, String join, @TempDir File folder)
      throws IOException {
    File result = new File(folder, "result");
    TopOrders driver =
        new TopOrders()
            .orders(data("orders.csv"))
            .users(data("users.csv"))
            .wanted("toys")
            .result(new Path(result.toURI()));
    Configuration conf = new Configuration(false);
    conf.set("millrace.broadcast.maxBytes", cap);
    conf.set("mapreduce.job.reduces", "1");

    RunMetrics metrics = new PipelineRun(driver).run(conf);

    assertThat(metrics.jobs().get(0).joins()).containsExactly(join);
    assertThat(Files.readAllLines(new File(result, "part-r-00000.csv").toPath()))
        .containsExactlyInAnyOrder(
            "oid,uid,category,amount,dt,name",
            "12,u1,toys,49.98,2026-01-13,赵敏",
            "8,u2,toys,24.99,2026-01-11,钱磊");
  }

  @Test
  void aDefinitionLoadsTheCodeThatWasBuiltForIt() {
    RunResult result =
        Millrace.load(LargestOrders.class)
            .input(Shop.ORDERS, data("orders.csv"))
            .param(LargestOrders.COUNT, 2)
            .run(new Configuration(false));

    assertThat(result.rows(Order.class))
        .containsExactly(
            new Order(7, new BigDecimal("949.00")), new Order(1, new BigDecimal("899.00")));
  }
}
