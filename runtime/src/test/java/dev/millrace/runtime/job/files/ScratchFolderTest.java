package dev.millrace.runtime.job.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.job.local.FaultyFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchFolderTest {
  private final HadoopFiles files = new HadoopFiles(FaultyFileSystem.configuration());
  @TempDir java.nio.file.Path temporary;

  @Test
  void isPrivateAndGoneWhenDiscarded() throws IOException {
    try (ScratchFolder scratch = open("a", false)) {
      files.writeRecord(scratch.resolve("rows"), List.of("x"));
      assertThat(Files.getPosixFilePermissions(root()))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));
      scratch.discard();
    }
    assertThat(root()).isEmptyDirectory();
  }

  @Test
  void clearsWhatAKilledRunLeftButNotWhatALiveOneUses() throws IOException {
    Files.createDirectories(root().resolve("killed-1/job"));
    try (ScratchFolder live = open("a", false);
        ScratchFolder next = open("a", false)) {
      assertThat(root().toFile().list()).containsExactlyInAnyOrder(live.runId(), next.runId());
    }
  }

  @Test
  void finishedJobsWaitForTheSamePurposeToResume() throws IOException {
    String failed = leaveCheckpoint("a");
    open("b", true).close();
    try (ScratchFolder resumed = open("a", true)) {
      assertThat(resumed.runId()).isEqualTo(failed);
      assertThat(resumed.checkpoints()).isEqualTo(1);
    }
    open("a", false).close();
    assertThat(root()).isEmptyDirectory();
  }

  @Test
  void finishedJobsExpire() throws IOException {
    Files.setLastModifiedTime(root().resolve(leaveCheckpoint("a")), FileTime.fromMillis(0));
    open("b", false).close();
    assertThat(root()).isEmptyDirectory();
  }

  @Test
  void refusesALinkPlantedInItsPlace() throws IOException {
    Files.createSymbolicLink(root(), Files.createDirectory(temporary.resolve("elsewhere")));
    assertThatThrownBy(() -> open("a", false)).hasMessageContaining("is a link");
  }

  private String leaveCheckpoint(String purpose) throws IOException {
    try (ScratchFolder scratch = open(purpose, false)) {
      files.writeRecord(scratch.checkpoint("1"), List.of("fingerprint"));
      return scratch.runId();
    }
  }

  private java.nio.file.Path root() {
    return temporary.resolve("scratch");
  }

  private ScratchFolder open(String purpose, boolean resume) throws IOException {
    return ScratchFolder.open(files, new Path("file", null, root().toString()), purpose, resume);
  }
}
