package dev.millrace.maven;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists, writes and deletes the files below a root. */
final class Folders {
  private Folders() {}

  /** Returns the sorted relative paths, with forward slashes; none if there is no such folder. */
  static List<String> files(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    Path real = root.toRealPath();
    try (Stream<Path> paths = Files.walk(real)) {
      return paths
          .filter(Files::isRegularFile)
          .map(file -> real.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }

  static void write(Path file, String text) throws IOException {
    MoreFiles.createParentDirectories(file);
    Files.writeString(file, text);
  }

  static void deleteWithEmptyParents(Path root, String name) throws IOException {
    Path file = root.resolve(name);
    Files.deleteIfExists(file);
    Path folder = file.getParent();
    while (folder != null && !folder.equals(root) && MoreFiles.listFiles(folder).isEmpty()) {
      Files.delete(folder);
      folder = folder.getParent();
    }
  }
}
