package dev.millrace.maven;

import com.google.common.io.MoreFiles;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.launcher.data.StatisticsFile;
import dev.millrace.plan.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * The .pipe files below a folder.
 *
 * @param basePackage goes before the package that each file's folders spell; may be empty
 */
record PipeFiles(Path root, String basePackage) {
  /** Returns their generated files by path. */
  Map<String, String> generate() throws IOException {
    Generation generation = new Generation();
    for (String name : Folders.files(root)) {
      // Editors leave hidden copies and lock files beside the real ones.
      if (name.endsWith(".pipe") && !name.startsWith(".") && !name.contains("/.")) {
        generation.attempt(() -> add(name, generation));
      }
    }
    return generation.files();
  }

  private void add(String name, Generation generation) throws IOException {
    Path file = root.resolve(name);
    String folders = name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.');
    String packageName =
        Stream.of(basePackage, folders)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("."));
    if (!packageName.isEmpty() && !SourceVersion.isName(packageName)) {
      throw new BuildFailure(
          file
              + ": error: '"
              + packageName
              + "' is not a Java package name; rename the folder, or mend basePackage");
    }
    Program program = PipeCompiler.compile(SourceText.read(file), SchemaSource.NONE);
    generation.add(
        file.toString(),
        program,
        StatisticsFile.readBeside(file),
        packageName,
        MoreFiles.getNameWithoutExtension(file));
  }
}
