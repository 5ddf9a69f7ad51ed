package dev.millrace.runtime.job.code;

import dev.millrace.runtime.io.FileAccess;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.zip.Deflater;
import org.apache.hadoop.conf.Configuration;

/**
 * Packs the jars that carry a run's code to a cluster: the driver's classes, the runtime and the
 * user's libraries, and for jobs that need them the formats too. Hadoop itself is never included.
 */
public final class JobJars {
  private final Configuration conf;
  private final Class<?> driver;
  private final List<Path> libraries;
  private final Function<String, org.apache.hadoop.fs.Path> places;
  private final Set<String> packed = new HashSet<>();

  /**
   * Prepares to pack; nothing is read yet.
   *
   * @param places gives the path for a jar of some name
   */
  public JobJars(
      Configuration conf,
      Class<?> driver,
      List<Path> libraries,
      Function<String, org.apache.hadoop.fs.Path> places) {
    this.conf = conf;
    this.driver = driver;
    this.libraries = List.copyOf(libraries);
    this.places = places;
  }

  /** Returns the jar for a job, packing it if no earlier job had the same needs. */
  public synchronized org.apache.hadoop.fs.Path forJob(boolean filesNeedPlugIns)
      throws IOException {
    boolean withPlugIns = filesNeedPlugIns || PlugIns.areCalledBy(driver);
    String name = withPlugIns ? "job-with-formats.jar" : "job.jar";
    if (packed.add(name)) {
      Set<Path> classPath = new LinkedHashSet<>();
      ClassFiles.locationOf(driver).ifPresent(classPath::add);
      ClassFiles.locationOf(JobJars.class).ifPresent(classPath::add);
      classPath.addAll(libraries);
      if (withPlugIns) {
        classPath.addAll(PlugIns.libraries(driver.getClassLoader()));
      }
      pack(classPath, FileAccess.create(conf, places.apply(name)));
    }
    return places.apply(name);
  }

  /** Writes class folders at the jar's root and jars in {@code lib/}, where Hadoop finds both. */
  private static void pack(Set<Path> classPath, OutputStream out) throws IOException {
    try (JarOutputStream jar = new JarOutputStream(new BufferedOutputStream(out))) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      Set<String> names = new HashSet<>();
      for (Path entry : classPath) {
        if (Files.isDirectory(entry)) {
          for (Path file : ClassFiles.filesBelow(entry)) {
            add(
                jar,
                entry.relativize(file).toString().replace(File.separatorChar, '/'),
                file,
                names);
          }
        } else if (!isInLibFolder(entry, classPath)) {
          add(jar, "lib/" + names.size() + "-" + entry.getFileName(), entry, names);
        }
      }
    }
  }

  /**
   * {@code hadoop jar} unpacks its jar into a folder, whose {@code lib/} is then packed with it.
   */
  private static boolean isInLibFolder(Path jar, Set<Path> classPath) {
    return classPath.stream().anyMatch(folder -> folder.resolve("lib").equals(jar.getParent()));
  }

  private static void add(JarOutputStream jar, String name, Path file, Set<String> names)
      throws IOException {
    if (names.add(name)) {
      jar.putNextEntry(new JarEntry(name));
      Files.copy(file, jar);
    }
  }
}
