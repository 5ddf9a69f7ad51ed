package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Embedded runs that are killed or run out of disk, each replacing two earlier outputs. */
class CrashTest {
  private static final int ORDERS = 60_000;
  private static final int KILLS = 8;
  private static final List<String> OUTPUTS = List.of("sorted", "products");
  private static final String PIPELINE =
      """
      param version: int
      from orders | sort by amount | select version = $version, oid | write sorted at "out/sorted"
      from orders | select version = $version, oid, pid | write products at "out/products" partitioned by pid
      """;

  @TempDir Path folder;
  private int version;

  @BeforeEach
  void writeInputs() throws IOException {
    Shop.write(folder.resolve("shop"), ORDERS);
    Files.writeString(folder.resolve("p.pipe"), Shop.TABLES + PIPELINE);
    Files.createDirectories(folder.resolve("out"));
    Files.createDirectories(folder.resolve("scratch"));
  }

  @Test
  void killsAtRandomMomentsLeaveOldOrNewOutputs() throws Exception {
    succeed();
    long nanos = -System.nanoTime();
    succeed();
    nanos += System.nanoTime();
    Random random = new Random();
    for (int kill = 0; kill < KILLS; kill++) {
      Command run = start();
      if (kill % 2 == 0) {
        run.process.waitFor(random.nextLong(nanos / 3, nanos), TimeUnit.NANOSECONDS);
      } else {
        awaitPublishing(run);
      }
      run.process.destroyForcibly().waitFor();
      assertThat(visibleVersions()).hasSizeLessThan(2).isSubsetOf(version - 1, version);
      succeed();
    }
  }

  /** Publishing takes too little time for a random kill to hit it. Its first act is this move. */
  private void awaitPublishing(Command run) {
    while (run.process.isAlive() && Files.exists(folder.resolve("out/products/_SUCCESS"))) {
      Thread.onSpinWait();
    }
  }

  @Test
  void aStoppedRunCleansUpAndHoldsOffASecondUntilThen() throws Exception {
    succeed();
    String stuck =
        "function forever(long): long = dev.millrace.cluster.Functions.forever\n"
            + PIPELINE.replace("amount", "forever(oid)");
    Files.writeString(folder.resolve("stuck.pipe"), Shop.TABLES + stuck);
    Command first = start("stuck.pipe");
    while (first.process.isAlive()
        && !Files.exists(folder.resolve("out/.products.millrace/lock"))) {
      Thread.sleep(10);
    }
    assertThat(start().await().err()).contains("being written by another run");
    first.process.destroy();
    assertThat(first.await().err()).doesNotContain("\tat ");
    assertThat(visibleVersions()).containsExactly(1);
    assertNoLitter();
  }

  @ParameterizedTest
  @ValueSource(strings = {"out", "scratch"})
  void aFullDiskIsNamedAndLosesNothing(String full) throws Exception {
    Command.run(folder, "mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", full).lines();
    try {
      succeed();
      Path filler = folder.resolve(full).resolve(".filler");
      Files.write(
          filler,
          new byte[(int) Files.getFileStore(filler.getParent()).getUsableSpace() - 200_000]);
      Command.Outcome failed = start().await();
      assertThat(failed.status()).isEqualTo(1);
      assertThat(failed.err()).containsIgnoringCase("no space left").doesNotContain("\tat ");
      assertThat(visibleVersions()).containsExactly(1);
      Files.delete(filler);
      succeed();
    } finally {
      Command.run(folder, "umount", full).lines();
    }
  }

  private Command start() throws IOException {
    return start("p.pipe");
  }

  private Command start(String pipe) throws IOException {
    return Installation.start(
        folder,
        Map.of(),
        "run",
        pipe,
        "--overwrite",
        "--param",
        "data=shop",
        "--param",
        "version=" + ++version,
        "-Dmillrace.scratch.dir=scratch",
        "--classpath",
        Installation.functionsJar().toString());
  }

  private void succeed() throws Exception {
    start().await().lines();
    assertThat(visibleVersions()).containsExactly(version);
    assertThat(OUTPUTS)
        .allMatch(output -> Files.exists(folder.resolve("out/" + output + "/_SUCCESS")));
    assertNoLitter();
  }

  private void assertNoLitter() throws IOException {
    assertThat(folder.resolve("out").toFile().list()).containsExactlyInAnyOrderElementsOf(OUTPUTS);
    assertThat(filesIn("scratch")).isEmpty();
  }

  /** The versions of all visible rows. An output with a marker must be complete. */
  private Set<Integer> visibleVersions() throws IOException {
    Set<Integer> versions = new HashSet<>();
    for (String output : OUTPUTS) {
      int rows = 0;
      for (Path part : filesIn("out/" + output)) {
        for (String line : Files.readAllLines(part).stream().skip(1).toList()) {
          versions.add(Integer.valueOf(line.substring(0, line.indexOf(','))));
          rows++;
        }
      }
      if (Files.exists(folder.resolve("out/" + output + "/_SUCCESS"))) {
        assertThat(rows).as(output).isEqualTo(ORDERS);
      }
    }
    return versions;
  }

  private List<Path> filesIn(String name) throws IOException {
    Path root = folder.resolve(name);
    try (Stream<Path> entries = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
      return entries.filter(Files::isRegularFile).toList();
    }
  }
}
