package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** The command line's archive, unpacked. */
final class Installation {
  static final Path TARGET = Path.of("target").toAbsolutePath();
  static final String VERSION = System.getProperty("millrace.version");
  static final Path HOME = unpack();
  static final Path SCRIPT = HOME.resolve("bin/millrace");
  static final String JAVA = System.getProperty("java.home") + "/bin/java";

  private Installation() {}

  private static Path unpack() {
    Path folder = TARGET.resolve("unpacked here");
    Path archive = TARGET.resolve("../../cli/target/millrace-" + VERSION + ".tar.gz");
    try {
      FileUtil.fullyDelete(folder.toFile());
      Command.run(Files.createDirectories(folder), "tar", "xzf", archive.toString()).lines();
      // The first start has a message of its own.
      Command.run(folder, folder + "/millrace-" + VERSION + "/bin/millrace", "--version").lines();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
    return folder.resolve("millrace-" + VERSION);
  }

  static Command start(Path folder, Map<String, String> environment, String... args)
      throws IOException {
    return new Command(
        folder, environment, Stream.concat(Stream.of(SCRIPT.toString()), Stream.of(args)).toList());
  }

  static Command.Outcome millrace(Path folder, String... args)
      throws IOException, InterruptedException {
    return start(folder, Map.of(), args).await();
  }

  /** Returns the class path of the installed jars whose names start in one of these ways. */
  static String jars(String... prefixes) throws IOException {
    try (Stream<Path> jars = Files.list(HOME.resolve("lib"))) {
      return jars.filter(
              jar -> Stream.of(prefixes).anyMatch(jar.getFileName().toString()::startsWith))
          .map(Path::toString)
          .collect(Collectors.joining(File.pathSeparator));
    }
  }

  /** Returns a jar of {@link Functions} alone. */
  static Path functionsJar() {
    Path jar = TARGET.resolve("functions.jar");
    String entry = Functions.class.getName().replace('.', '/') + ".class";
    int status =
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "cf",
                jar.toString(),
                "-C",
                TARGET.resolve("test-classes").toString(),
                entry);
    assertThat(status).isZero();
    return jar;
  }
}
