package dev.millrace.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.job.RunListener;
import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.job.code.ClassFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
public class LaunchTest {
  private static final String SALES =
      """
      param since: date = date "2026-01-01"
      table sales(order_id: int, amount: decimal(6,2), dt: date)
      from sales | filter dt >= $since | sort by order_id
      """;
  private static final CountDownLatch BLOCKED = new CountDownLatch(1);

  record Sale(int orderId, BigDecimal amount) {}

  record Mistyped(String amount) {}

  private final Configuration conf = new Configuration();
  @TempDir java.nio.file.Path folder;

  @BeforeEach
  void writeInput() throws IOException {
    Files.writeString(
        folder.resolve("sales.csv"), "order_id,amount,dt\n2,,2026-03-01\n1,9.50,2026-01-16\n");
    conf.set("millrace.cache.dir", "target/cache");
    conf.set("millrace.scratch.dir", folder.resolve("scratch").toString());
    conf.set("hadoop.tmp.dir", folder.resolve("hadoop").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("hadoop").toString());
  }

  @Test
  void givesRecordsAndMetrics() {
    RunResult result = sales().run(conf);
    assertThat(result.rows(Sale.class))
        .containsExactly(new Sale(1, new BigDecimal("9.50")), new Sale(2, null));
    assertThat(result.metrics().jobs().get(0).shuffleRows()).isEqualTo(2);
    assertThatThrownBy(() -> result.rows(Mistyped.class))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("make it a BigDecimal");
  }

  @Test
  void takesTypedParametersAndStreamsRows() {
    List<Sale> seen = new ArrayList<>();
    sales()
        .param("since", LocalDate.of(2026, 2, 1))
        .forEach("result", Sale.class, seen::add)
        .run(conf);
    assertThat(seen).containsExactly(new Sale(2, null));
  }

  @Test
  void severalRunsShareAJvm() {
    List<CompletableFuture<Integer>> runs =
        Stream.of("2026-01-01", "2026-02-01", "2026-04-01")
            .map(
                since ->
                    CompletableFuture.supplyAsync(
                        () -> sales().param("since", since).run(conf).rows(Sale.class).size(),
                        work -> new Thread(work).start()))
            .toList();
    assertThat(runs.stream().map(CompletableFuture::join)).containsExactly(2, 1, 0);
  }

  /** A pipeline's function that waits until its task is stopped. */
  public static int block(int value) throws InterruptedException {
    BLOCKED.countDown();
    new CountDownLatch(1).await();
    return value;
  }

  @Test
  void cancellingStopsTheTasksAndCleansUp() throws Exception {
    Launch launch =
        Millrace.compile(
                "stuck",
                "function block(int): int = dev.millrace.launcher.LaunchTest.block\n"
                    + SALES
                    + "| select n = block(order_id)")
            .input("sales", pathOf("sales.csv"))
            .output("result", pathOf("out"));
    CompletableFuture<RunResult> run =
        CompletableFuture.supplyAsync(() -> launch.run(conf), work -> new Thread(work).start());
    BLOCKED.await();
    launch.cancel();
    assertThatThrownBy(run::join).hasCauseInstanceOf(CancellationException.class);
    assertThat(ClassFiles.filesBelow(folder)).containsExactly(folder.resolve("sales.csv"));
  }

  @Test
  void aUsersOwnJobReadsThePublishedOutput() throws IOException {
    Job copy = Job.getInstance(conf, "copy");
    FileInputFormat.addInputPath(copy, pathOf("out"));
    FileOutputFormat.setOutputPath(copy, pathOf("copy"));
    ControlledJob own = new ControlledJob(copy, null);
    List<String> started = new ArrayList<>();
    sales()
        .output("result", pathOf("out"))
        .listener(
            new RunListener() {
              @Override
              public void jobStarted(String job, String trackingUrl) {
                started.add(job);
              }
            })
        .withGraph(
            execution -> {
              own.addDependingJob(execution.end());
              execution.jobControl().addJob(own);
            })
        .run(conf);
    assertThat(started).hasSize(1);
    assertThat(own.getJobState()).isEqualTo(ControlledJob.State.SUCCESS);
    assertThat(folder.resolve("copy/part-r-00000")).content().contains("1,9.50,2026-01-16");
  }

  private Launch sales() {
    return Millrace.compile("sales", SALES).input("sales", pathOf("sales.csv"));
  }

  private Path pathOf(String name) {
    return new Path(folder.resolve(name).toUri());
  }
}
