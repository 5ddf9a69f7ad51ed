package dev.millrace.launcher.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
  @Test
  void makesRoomByDeletingWhatWasUnusedForLongest(@TempDir Path folder) throws IOException {
    CacheFolder cache = new CacheFolder(folder, 250);
    Files.setLastModifiedTime(cache.store("oldest", new byte[100]), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(cache.store("unused", new byte[100]), FileTime.fromMillis(2000));
    assertThat(cache.find("oldest")).isPresent();
    cache.store("newest", new byte[100]);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("oldest", "newest");
    assertThat(cache.find("unused")).isEmpty();
  }
}
