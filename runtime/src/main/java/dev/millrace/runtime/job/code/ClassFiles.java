package dev.millrace.runtime.job.code;

import dev.millrace.runtime.job.files.Digest;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at the jar or folder that a class was loaded from. */
public final class ClassFiles {
  private ClassFiles() {}

  /** Returns the jar or class folder, if the class came from a plain one. */
  public static Optional<Path> locationOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null
        || source.getLocation() == null
        || !source.getLocation().getProtocol().equals("file")) {
      return Optional.empty();
    }
    try {
      return Optional.of(Path.of(source.getLocation().toURI()));
    } catch (URISyntaxException e) {
      return Optional.of(Path.of(source.getLocation().getPath()));
    }
  }

  /** Returns a name for the code in and below a class's package; a new one if it cannot be read. */
  public static String digestOfPackage(Class<?> type) throws IOException {
    Digest digest = new Digest();
    return readPackage(type, digest::add) ? digest.finish() : UUID.randomUUID().toString();
  }

  /** Reads each class file in and below a class's package, or returns false if it cannot. */
  static boolean readPackage(Class<?> type, Consumer<byte[]> reader) throws IOException {
    Optional<Path> location = locationOf(type);
    if (location.isEmpty()) {
      return false;
    }
    try (FileSystem jar =
        Files.isDirectory(location.get())
            ? null
            : FileSystems.newFileSystem(location.get(), (ClassLoader) null)) {
      Path root = jar == null ? location.get() : jar.getPath("/");
      for (Path file : filesBelow(root.resolve(type.getPackageName().replace('.', '/')))) {
        if (file.toString().endsWith(".class")) {
          reader.accept(Files.readAllBytes(file));
        }
      }
    }
    return true;
  }

  /** Returns all files in and below a folder, in order. */
  public static List<Path> filesBelow(Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(folder)) {
      return entries.filter(Files::isRegularFile).sorted().collect(Collectors.toList());
    }
  }
}
