package dev.millrace.launcher.build;

import dev.millrace.runtime.job.UsageException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The jars and folders that hold a pipeline's Java functions, on top of a class loader. */
public record UserClasses(List<Path> classPath, ClassLoader parent) {
  /** Checks that the entries exist. */
  public UserClasses {
    classPath = classPath.stream().map(Path::toAbsolutePath).toList();
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        throw new UsageException("the class path entry " + entry + " does not exist");
      }
    }
  }

  /** Returns a loader of these classes and of more. The caller closes it. */
  public URLClassLoader newLoader(Path... more) {
    return new URLClassLoader(
        Stream.concat(Stream.of(more), classPath.stream())
            .map(UserClasses::toUrl)
            .toArray(URL[]::new),
        parent);
  }

  private static URL toUrl(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
