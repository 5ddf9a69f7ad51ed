package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.job.code.ClassFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Folders of small files, as maps from relative path to text. */
final class Trees {
  private Trees() {}

  static void write(Path root, Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = root.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
  }

  static Map<String, String> read(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (Path file : ClassFiles.filesBelow(root)) {
      files.put(
          root.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
    }
    return files;
  }

  /** Without the hidden folders beside outputs. */
  static Map<String, String> readVisible(Path root) throws IOException {
    Map<String, String> files = read(root);
    files.keySet().removeIf(name -> name.startsWith("."));
    return files;
  }
}
