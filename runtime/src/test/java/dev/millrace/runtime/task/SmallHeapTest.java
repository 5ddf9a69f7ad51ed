package dev.millrace.runtime.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.fixture.Sale;
import dev.millrace.runtime.fixture.Shop;
import dev.millrace.runtime.shuffle.Partitioning;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a job in a JVM of its own, whose heap is smaller than one join key's rows. */
class SmallHeapTest {
  private static final int OWNERS = 400_000;
  private static final int NAME_BYTES = 250;

  @Test
  void joinsAKeyWithMoreRowsThanTheHeapHolds(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeapTest.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      child.waitFor();
    } finally {
      child.destroyForcibly();
    }

    assertThat(Files.readString(log)).contains("joined " + 2 * OWNERS + " rows");
  }

  public static void main(String[] args) throws Exception {
    Shop shop = Shop.of("hot", "o".repeat(NAME_BYTES));
    try (LocalJob job = new LocalJob(Path.of(args[0]), Map.of())) {
      job.map(Shop.class, Collections.nCopies(OWNERS, shop), Steps.ShopsToJoin.class);
      job.map(Sale.class, Collections.nCopies(2, Sale.of("hot", 1, 1, 1)), Steps.SalesToJoin.class);
      job.reduce(Shop.ThenSales.class, Partitioning.hash(), Steps.Join.class, 2);
      System.out.println(
          job.run(Steps.Pair.class)
              ? "joined " + job.tasks.counts().outputRows(Steps.Pair.class) + " rows"
              : "failed: " + job.tasks.failure());
    }
  }
}
