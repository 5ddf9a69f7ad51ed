package dev.millrace.launcher.build;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.job.files.HadoopFiles;
import dev.millrace.runtime.job.local.NioLocalFileSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * One user's cache files. Each is written whole and then renamed, so that runs need no lock, and
 * those unused for longest are deleted when the folder outgrows its bounds.
 */
final class CacheFolder {
  private static final String SETTING = "millrace.cache.dir";
  private static final long MAX_BYTES = 64L << 20;
  private static final int MAX_FILES = 2000;

  private final Path folder;
  private final long maxBytes;

  CacheFolder(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  /** Opens the stated folder; else the user's usual one or, failing that, a temporary one. */
  static CacheFolder open(Configuration conf) throws IOException {
    String stated = conf.get(SETTING, System.getProperty(SETTING));
    if (stated != null) {
      return openIn(Path.of(stated));
    }
    try {
      return openIn(userCaches().resolve("millrace"));
    } catch (IOException | MillraceException e) {
      return openIn(
          Path.of(
              System.getProperty("java.io.tmpdir"),
              ".millrace-cache-" + System.getProperty("user.name")));
    }
  }

  private static Path userCaches() {
    Path stated = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", ""));
    return stated.isAbsolute()
        ? stated
        : Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".cache");
  }

  private static CacheFolder openIn(Path parent) throws IOException {
    Path folder = parent.toAbsolutePath().resolve("pipelines");
    Configuration local = new Configuration(false);
    NioLocalFileSystem.install(local);
    new HadoopFiles(local).createPrivateFolder(PipeText.localPath(folder));
    return new CacheFolder(folder, MAX_BYTES);
  }

  /** Returns a file if it is there, and notes its use. */
  Optional<Path> find(String name) {
    Path file = folder.resolve(name);
    return file.toFile().setLastModified(System.currentTimeMillis())
        ? Optional.of(file)
        : Optional.empty();
  }

  Path store(String name, byte[] content) throws IOException {
    evict(content.length);
    Path draft = Files.createTempFile(folder, name, ".draft");
    try {
      Files.write(draft, content);
      return Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void evict(long incomingBytes) throws IOException {
    record Entry(File file, long used, long bytes) {}
    List<Entry> newestFirst;
    try (Stream<Path> files = Files.list(folder)) {
      newestFirst =
          files
              .map(Path::toFile)
              .map(file -> new Entry(file, file.lastModified(), file.length()))
              .sorted(Comparator.comparingLong(Entry::used).reversed())
              .toList();
    }
    long bytes = incomingBytes;
    int count = 1;
    for (Entry entry : newestFirst) {
      bytes += entry.bytes();
      if (bytes > maxBytes || ++count > MAX_FILES) {
        Files.deleteIfExists(entry.file().toPath());
      }
    }
  }
}
