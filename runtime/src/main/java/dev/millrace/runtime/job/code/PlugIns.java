package dev.millrace.runtime.job.code;

import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.format.Formats;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.conf.Configuration;

/** Tells when tasks need {@code millrace-formats}, and finds it and its libraries. */
public final class PlugIns {
  private static final String PACKAGE = "dev/millrace/formats/";

  /** A resource of the formats module that names one class from each jar that it needs. */
  private static final String LIBRARY_LIST = PACKAGE + "task-libraries.txt";

  private PlugIns() {}

  /** Whether any of these files has a format or compression that the runtime lacks. */
  public static boolean areNeededToRead(Configuration conf, Layout layout, List<DataFile> files)
      throws IOException {
    Formats formats = new Formats(conf, layout);
    for (DataFile file : files) {
      if (file.length() > 0
          && (isPlugIn(formats.of(file))
              || Compression.ofFile(file.path().getName()) == Compression.ZSTD)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an output has a format or compression that the runtime lacks. */
  public static boolean areNeededToWrite(Layout layout) {
    return isPlugIn(Formats.ofOutput(layout)) || Compression.ofOutput(layout) == Compression.ZSTD;
  }

  private static boolean isPlugIn(Format format) {
    return !format.getClass().getName().startsWith(Format.class.getPackageName());
  }

  /** Whether generated code calls a function of the module, as its constants would show. */
  static boolean areCalledBy(Class<?> driver) throws IOException {
    AtomicBoolean found = new AtomicBoolean();
    ClassFiles.readPackage(
        driver,
        bytes -> {
          if (new String(bytes, StandardCharsets.ISO_8859_1).contains(PACKAGE + "function/")) {
            found.set(true);
          }
        });
    return found.get();
  }

  static List<Path> libraries(ClassLoader loader) throws IOException {
    List<Path> found = new ArrayList<>();
    try (InputStream list = loader.getResourceAsStream(LIBRARY_LIST)) {
      String text = list == null ? "" : new String(list.readAllBytes(), StandardCharsets.UTF_8);
      text.lines()
          .filter(line -> !line.startsWith("#"))
          .forEach(name -> locationOf(name, loader).ifPresent(found::add));
    }
    return found;
  }

  private static Optional<Path> locationOf(String className, ClassLoader loader) {
    try {
      return ClassFiles.locationOf(loader.loadClass(className));
    } catch (ClassNotFoundException e) {
      // The user has excluded the library of a format that they do not use.
      return Optional.empty();
    }
  }
}
