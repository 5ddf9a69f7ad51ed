package dev.millrace.maven;

import com.google.common.collect.Sets;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles the code for definitions, which is generated too late for the project's own compiler.
 */
record DriverClasses(GeneratedFolder sources, Path classes, List<Path> classPath) {
  /**
   * Brings the sources and their classes up to date.
   *
   * @return whether there was anything to do
   */
  boolean update(Definitions.Generated generated) throws IOException {
    Set<String> stems = stems(Sets.union(sources.read().keySet(), generated.files().keySet()));
    Map<Boolean, List<String>> byOwner =
        Folders.files(classes).stream()
            .collect(Collectors.partitioningBy(file -> isOurs(file, stems)));
    List<String> ours = byOwner.getOrDefault(true, List.of());
    boolean changed = sources.update(generated.files()) > 0;
    if (!changed && isCurrent(generated, byOwner.getOrDefault(false, List.of()))) {
      return false;
    }
    for (String file : ours) {
      Folders.deleteWithEmptyParents(classes, file);
    }
    compile(stems(generated.files().keySet()));
    // Written last, these also mark that the compilation succeeded.
    for (Map.Entry<String, String> text : generated.pipeTexts().entrySet()) {
      Folders.write(classes.resolve(text.getKey()), text.getValue());
    }
    return true;
  }

  private static Set<String> stems(Set<String> files) {
    return files.stream()
        .filter(file -> file.endsWith(".java"))
        .map(file -> file.substring(0, file.lastIndexOf('.')))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean isOurs(String file, Set<String> stems) {
    return stems.contains(file.replaceFirst("(\\$[^/]*)?\\.class$|\\.pipe$", ""));
  }

  /** Whether everything was compiled, and after the user's classes, whose methods it may call. */
  private boolean isCurrent(Definitions.Generated generated, List<String> usersFiles)
      throws IOException {
    FileTime newest = FileTime.fromMillis(0);
    for (String file : usersFiles) {
      FileTime modified = Files.getLastModifiedTime(classes.resolve(file));
      newest = file.endsWith(".class") && modified.compareTo(newest) > 0 ? modified : newest;
    }
    for (Map.Entry<String, String> text : generated.pipeTexts().entrySet()) {
      Path marker = classes.resolve(text.getKey());
      if (!Files.exists(marker)
          || Files.getLastModifiedTime(marker).compareTo(newest) < 0
          || !Files.readString(marker).equals(text.getValue())) {
        return false;
      }
    }
    return stems(generated.files().keySet()).stream()
        .allMatch(stem -> Files.exists(classes.resolve(stem + ".class")));
  }

  private void compile(Set<String> stems) throws IOException {
    if (stems.isEmpty()) {
      return;
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BuildFailure("compiling pipeline definitions needs Maven to run on a JDK");
    }
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    List<String> options =
        List.of(
            "--release",
            "11",
            "-g",
            "-proc:none",
            "-implicit:none",
            "-d",
            classes.toString(),
            "-cp",
            path);
    List<Path> files = stems.stream().map(stem -> sources.root().resolve(stem + ".java")).toList();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager manager =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      if (!javac
          .getTask(
              messages, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files))
          .call()) {
        throw new BuildFailure(
            "the generated code does not compile; it needs millrace-runtime and hadoop-client-api as dependencies,"
                + " and millrace-formats for JSON functions\n"
                + messages);
      }
    }
  }
}
