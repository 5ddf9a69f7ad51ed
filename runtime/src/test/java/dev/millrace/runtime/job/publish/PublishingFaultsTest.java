package dev.millrace.runtime.job.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.code.ClassFiles;
import dev.millrace.runtime.job.files.HadoopFiles;
import dev.millrace.runtime.job.local.FaultyFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Publishes a plain and a partitioned output over old ones, with a fault at each step in turn. */
class PublishingFaultsTest {
  private static final Map<String, String> OLD =
      Map.of(
          "plain/_SUCCESS",
          "",
          "plain/part-0",
          "old",
          "plain/part-1",
          "old",
          "daily/_SUCCESS",
          "",
          "daily/dt=1/part-0",
          "kept",
          "daily/dt=2/part-0",
          "old",
          "daily/dt=3/part-7",
          "old");
  private static final Map<String, String> NEW =
      Map.of(
          "plain/_SUCCESS",
          "",
          "plain/part-0",
          "new",
          "daily/_SUCCESS",
          "",
          "daily/dt=1/part-0",
          "kept",
          "daily/dt=2/part-0",
          "new",
          "daily/dt=3/part-0",
          "new",
          "daily/dt=4/part-0",
          "new");

  private final HadoopFiles files = new HadoopFiles(FaultyFileSystem.configuration());
  @TempDir java.nio.file.Path temporary;
  private java.nio.file.Path root;
  private int folders;

  @Test
  void aFailedStepLeavesAllOldOutputs() throws IOException {
    int step = 1;
    for (; publishWithFaults(step, step); step++) {
      assertThat(Trees.readVisible(root))
          .as("fault at step %d", step)
          .isEqualTo(published ? NEW : OLD);
    }
    assertThat(step).isGreaterThan(15);
    assertThat(Trees.read(root)).isEqualTo(NEW);
  }

  @Test
  void aCrashNeverShowsAMixAndTheNextRunRepairsIt() throws IOException {
    for (int step = 1; publishWithFaults(step, Integer.MAX_VALUE); step++) {
      Map<String, String> seen = Trees.readVisible(root);
      assertThat(seen.containsValue("old") && seen.containsValue("new"))
          .as("a mix at step %d", step)
          .isFalse();
      if (seen.containsKey("daily/_SUCCESS")) {
        assertThat(seen)
            .containsKeys("daily/dt=2/part-0")
            .containsAnyOf(
                Map.entry("daily/dt=3/part-7", "old"), Map.entry("daily/dt=4/part-0", "new"));
      }
      claimOnly("daily");
      assertThat(Trees.readVisible(root))
          .as("crash at step %d", step)
          .isEqualTo(published ? NEW : OLD);
      publish(Integer.MAX_VALUE, Integer.MAX_VALUE);
      assertThat(Trees.read(root)).isEqualTo(NEW);
    }
    assertThat(folders).isGreaterThan(15);
  }

  @Test
  void aCrashDuringRepairIsRepairedToo() throws IOException {
    int lastRename = 14;
    for (int step = 1; step <= 12; step++) {
      publishWithFaults(lastRename, Integer.MAX_VALUE);
      assertThat(Trees.readVisible(root)).containsValue("new");
      FaultyFileSystem.failChanges(step, Integer.MAX_VALUE);
      try {
        claimOnly("plain");
      } catch (IOException expected) {
        // This is the second crash.
      }
      FaultyFileSystem.heal();
      claimOnly("daily");
      assertThat(Trees.readVisible(root)).as("second crash at step %d", step).isEqualTo(OLD);
    }
  }

  private boolean published;

  /** Starts from old outputs in a new folder, and returns whether a fault happened. */
  private boolean publishWithFaults(int first, int last) throws IOException {
    root = Files.createDirectory(temporary.resolve("case-" + folders++));
    Trees.write(root, OLD);
    try {
      publish(first, last);
    } catch (IOException | MillraceException e) {
      assertThat(e).hasMessageContaining("injected fault");
    }
    return FaultyFileSystem.heal();
  }

  private void publish(int firstFault, int lastFault) throws IOException {
    expireLocks();
    published = false;
    Destination plain = destination("plain");
    Destination daily = destination("daily");
    try (Publisher publisher = new Publisher(files, List.of(plain, daily), true)) {
      publisher.claim("run-" + firstFault);
      Trees.write(stagingOf(publisher, plain), Map.of("part-0", "new"));
      Trees.write(
          stagingOf(publisher, daily),
          Map.of("dt=2/part-0", "new", "dt=3/part-0", "new", "dt=4/part-0", "new"));
      FaultyFileSystem.failChanges(firstFault, lastFault);
      try {
        publisher.publish();
        published = true;
      } finally {
        publisher.discardWork();
      }
    }
  }

  private void claimOnly(String output) throws IOException {
    expireLocks();
    try (Publisher publisher = new Publisher(files, List.of(destination(output)), true)) {
      publisher.claim("next");
    }
  }

  /** The crashed run's process is this one, so only time can free its locks. */
  private void expireLocks() throws IOException {
    for (java.nio.file.Path file : ClassFiles.filesBelow(root)) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    }
  }

  private Destination destination(String name) {
    return new Destination(
        name,
        new Path("faulty", null, root.resolve(name).toString()),
        name.equals("daily") ? List.of("dt") : List.of());
  }

  private static java.nio.file.Path stagingOf(Publisher publisher, Destination destination) {
    return FileAccess.localFile(publisher.staged(destination).folder()).toPath();
  }
}
