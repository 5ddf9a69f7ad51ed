package dev.millrace.cli;

import com.google.common.base.Splitter;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.UserClasses;
import dev.millrace.runtime.job.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands share. */
@Command(sortOptions = false, sortSynopsis = false, usageHelpWidth = 100)
abstract class Subcommand {
  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      order = 90,
      description =
          "Jars and class folders with the pipeline's Java functions, separated by colons.")
  private List<String> classPath = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 100,
      description = "Show this help.")
  boolean help;

  /** Does the command's work and returns the exit status. */
  abstract int run(Console console) throws IOException;

  final boolean hasClassPath() {
    return !classPath.isEmpty();
  }

  final UserClasses userClasses(Console console) {
    List<Path> entries = new ArrayList<>();
    for (String list : classPath) {
      Splitter.on(File.pathSeparatorChar)
          .omitEmptyStrings()
          .split(list)
          .forEach(entry -> entries.add(console.folder().resolve(entry)));
    }
    return new UserClasses(entries, Subcommand.class.getClassLoader());
  }

  static PipeText readPipe(String file, Console console) throws IOException {
    Path path = console.folder().resolve(file);
    if (Files.isDirectory(path) || !Files.exists(path)) {
      String hint = file.contains(" ") ? "; to give the pipeline's text, put -e before it" : "";
      throw new UsageException("there is no file " + file + hint);
    }
    return PipeText.read(path, file);
  }
}
