package dev.millrace.cli;

import dev.millrace.runtime.job.code.ClassFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Calls the command line in this JVM, in a folder of its own. */
final class Shell {
  /** Shared by the tests, so that each pipeline is compiled once. */
  private static final Path CACHE = Path.of("target", "cache").toAbsolutePath();

  record Outcome(int status, String out, String err) {
    List<String> lines() {
      return out.lines().toList();
    }
  }

  final Path folder;
  final Path scratch;
  Path cache = CACHE;
  Set<Console.Channel> terminals = Set.of();

  Shell(Path root) throws IOException {
    folder = Files.createDirectory(root.resolve("work"));
    scratch = Files.createDirectory(root.resolve("scratch"));
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Outcome call(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Cli.run(
            new Console(
                out, new PrintStream(err, true, StandardCharsets.UTF_8), folder, terminals, false),
            args);
    return new Outcome(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  Outcome run(String... args) {
    Stream<String> places =
        Stream.of("run", "-Dmillrace.cache.dir=" + cache, "-Dmillrace.scratch.dir=" + scratch);
    return call(Stream.concat(places, Stream.of(args)).toArray(String[]::new));
  }

  /** The rows of an output's parts, without their headers. */
  List<String> rowsOf(String output) throws IOException {
    List<String> rows = new ArrayList<>();
    for (Path part : ClassFiles.filesBelow(folder.resolve(output))) {
      Files.readAllLines(part).stream().skip(1).forEach(rows::add);
    }
    return rows;
  }

  /** All that lies in the scratch folder, apart from the user's own folder in it. */
  List<Path> litter() throws IOException {
    try (Stream<Path> entries = Files.walk(scratch)) {
      return entries.skip(2).toList();
    }
  }
}
