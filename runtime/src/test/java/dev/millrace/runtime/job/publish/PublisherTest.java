package dev.millrace.runtime.job.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.files.HadoopFiles;
import dev.millrace.runtime.job.local.FaultyFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublisherTest {
  private final HadoopFiles files = new HadoopFiles(FaultyFileSystem.configuration());
  @TempDir java.nio.file.Path root;

  @Test
  void publishesAndLeavesNothingElse() throws IOException {
    publish(destination("a/out 10:30"), false, Map.of("part-0", "x"));
    assertThat(Trees.read(root))
        .isEqualTo(Map.of("a/out 10:30/part-0", "x", "a/out 10:30/_SUCCESS", ""));
    assertThat(root.resolve("a").toFile().list()).containsExactly("out 10:30");
  }

  @Test
  void refusesAnEarlierOutputWithoutOverwrite() throws IOException {
    Trees.write(root, Map.of("out/part-0", "old"));
    assertThatThrownBy(() -> publish(destination("out"), false, Map.of()))
        .hasMessageContaining("--overwrite");
    assertThat(Trees.read(root)).isEqualTo(Map.of("out/part-0", "old"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "out",
        "out/notes.txt",
        "out/_notes",
        "out/.git/HEAD",
        "out/dt=1/notes.txt",
        "out/raw/part-0"
      })
  void neverReplacesWhatNoRunWrote(String file) throws IOException {
    Trees.write(root, Map.of(file, "precious"));
    assertThatThrownBy(() -> publish(destination("out"), true, Map.of()))
        .hasMessageContaining("choose another path");
    assertThat(Trees.read(root)).isEqualTo(Map.of(file, "precious"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/part-0", "out/region=n/part-0", "out/dt=1/hour=2/part-0"})
  void refusesToMixPartitionLayouts(String file) throws IOException {
    Trees.write(root, Map.of(file, "old"));
    assertThatThrownBy(() -> publish(destination("out", "dt"), true, Map.of("dt=9/part-0", "new")))
        .hasMessageContaining("not partitioned by dt");
  }

  @Test
  void replacesOnlyTheInnermostPartitionsThatItWrites() throws IOException {
    Trees.write(root, Map.of("out/d=1/h=1/part-0", "kept", "out/d=1/h=2/part-5", "old"));
    publish(
        destination("out", "d", "h"),
        true,
        Map.of("d=1/h=2/part-0", "new", "d=2/h=1/part-0", "new"));
    assertThat(Trees.read(root))
        .isEqualTo(
            Map.of(
                "out/d=1/h=1/part-0",
                "kept",
                "out/d=1/h=2/part-0",
                "new",
                "out/d=2/h=1/part-0",
                "new",
                "out/_SUCCESS",
                ""));
  }

  @Test
  void aPrivateOutputStaysPrivate() throws IOException {
    Trees.write(root, Map.of("out/part-0", "old"));
    Files.setPosixFilePermissions(
        root.resolve("out"), PosixFilePermissions.fromString("rwx------"));
    publish(destination("out"), true, Map.of("part-0", "new"));
    assertThat(Files.getPosixFilePermissions(root.resolve("out")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void aSecondRunIsTurnedAwayUntilTheFirstEnds() throws IOException {
    Files.createSymbolicLink(root.resolve("link"), root);
    try (Publisher first = new Publisher(files, List.of(destination("out")), true)) {
      first.claim("first");
      assertThatThrownBy(() -> publish(destination("link/out"), true, Map.of()))
          .hasMessageContaining("being written by another run");
    }
    publish(destination("out"), true, Map.of("part-0", "second"));
    assertThat(root.resolve("out/part-0")).hasContent("second");
  }

  @Test
  void refusesOutputsWithinEachOther() throws IOException {
    List<Destination> nested = List.of(destination("out"), destination("out/inner"));
    assertThatThrownBy(() -> new Publisher(files, nested, true)).hasMessageContaining("overlaps");
  }

  @Test
  void partsOfSeveralJobsKeepApart() throws IOException {
    Trees.write(root, Map.of("job1/part-0", "a", "job2/part-0", "b"));
    Destination out = destination("out");
    try (Publisher publisher = new Publisher(files, List.of(out), false)) {
      publisher.claim("run");
      publisher.staged(out).gather(pathOf("job1"));
      publisher.staged(out).gather(pathOf("job2"));
      publisher.publish();
    }
    assertThat(Trees.read(root.resolve("out")).values()).containsExactlyInAnyOrder("", "a", "b");
  }

  private Path pathOf(String name) throws IOException {
    return files.canonical(new Path("file", null, root.resolve(name).toString()));
  }

  private Destination destination(String name, String... partitionColumns) throws IOException {
    return new Destination("result", pathOf(name), List.of(partitionColumns));
  }

  private void publish(Destination destination, boolean overwrite, Map<String, String> parts)
      throws IOException {
    try (Publisher publisher = new Publisher(files, List.of(destination), overwrite)) {
      publisher.claim("run");
      Trees.write(FileAccess.localFile(publisher.staged(destination).folder()).toPath(), parts);
      publisher.publish();
      publisher.discardWork();
    }
  }
}
