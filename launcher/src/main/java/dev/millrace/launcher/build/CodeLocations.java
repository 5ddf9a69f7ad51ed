package dev.millrace.launcher.build;

import dev.millrace.codegen.CodeGenerator;
import dev.millrace.formats.function.Json;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.runtime.job.code.ClassFiles;
import dev.millrace.runtime.job.files.Digest;
import dev.millrace.runtime.row.Row;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;

/** The jars or folders of the product, and of what generated code compiles against. */
final class CodeLocations {
  private CodeLocations() {}

  static List<Path> of(List<Class<?>> classes) {
    Set<Path> locations = new LinkedHashSet<>();
    for (Class<?> type : classes) {
      ClassFiles.locationOf(type).ifPresent(locations::add);
    }
    return List.copyOf(locations);
  }

  static List<Path> product() {
    return of(
        List.of(
            Row.class,
            Json.class,
            Program.class,
            Planner.class,
            CodeGenerator.class,
            CodeLocations.class));
  }

  static List<Path> forGeneratedCode() {
    return of(List.of(Row.class, Json.class, Configuration.class, Mapper.class));
  }

  /** Adds the names, sizes and times of class files, which change with every build. */
  static void addStamps(List<Path> locations, Digest digest) throws IOException {
    for (Path location : locations) {
      if (Files.isDirectory(location)) {
        for (Path file : ClassFiles.filesBelow(location)) {
          if (file.toString().endsWith(".class")) {
            addStamp(file.toFile(), digest);
          }
        }
      } else {
        addStamp(location.toFile(), digest);
      }
    }
  }

  private static void addStamp(File file, Digest digest) {
    digest.add(file.getPath()).add(file.length()).add(file.lastModified());
  }
}
