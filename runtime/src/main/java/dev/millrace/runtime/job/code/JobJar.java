package dev.millrace.runtime.job.code;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.zip.Deflater;

/** Packs the one jar that carries a pipeline's code to its tasks. */
public final class JobJar {
  private JobJar() {}

  /** Writes class folders at the jar's root and jars in {@code lib/}, where Hadoop finds both. */
  public static void pack(Collection<Path> classPath, OutputStream out) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(new BufferedOutputStream(out))) {
      jar.setLevel(Deflater.BEST_SPEED);
      Set<String> names = new HashSet<>();
      for (Path entry : classPath) {
        if (!Files.isDirectory(entry)) {
          add(jar, "lib/" + names.size() + "-" + entry.getFileName(), entry, names);
          continue;
        }
        for (Path file : ClassFiles.filesBelow(entry)) {
          add(jar, entry.relativize(file).toString().replace(File.separatorChar, '/'), file, names);
        }
      }
    }
  }

  private static void add(JarOutputStream jar, String name, Path file, Set<String> names)
      throws IOException {
    if (names.add(name)) {
      jar.putNextEntry(new JarEntry(name));
      Files.copy(file, jar);
    }
  }
}
