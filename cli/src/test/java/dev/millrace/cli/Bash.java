package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * Runs commands as a user types them. Both {@code millrace} and {@code bin/millrace} start the
 * classes under test, which print as they would on a terminal unless a pipe or file takes their
 * rows.
 */
final class Bash {
  private static final String START_SCRIPT =
      """
      #!/bin/sh
      [ /dev/stdout -ef "$SCREEN" ] && screen=true || screen=false
      exec "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dmillrace.terminal.out=$screen \\
        -Dmillrace.cache.dir="$CACHE" $MILLRACE_OPTS dev.millrace.cli.Main "$@"
      """;

  record Outcome(int status, String screen) {}

  private final Path folder;

  Bash(Path folder) throws IOException {
    this.folder = folder;
    Path script = Files.createDirectories(folder.resolve("bin")).resolve("millrace");
    assertThat(Files.writeString(script, START_SCRIPT).toFile().setExecutable(true)).isTrue();
  }

  /** Runs a command that must succeed, and returns what it printed. */
  String run(String command) throws IOException, InterruptedException {
    Outcome outcome = attempt(command);
    assertThat(outcome.status()).as("%s%n%s", command, outcome.screen()).isZero();
    return outcome.screen();
  }

  Outcome attempt(String command) throws IOException, InterruptedException {
    // In a file, the command's characters do not depend on the locale of this JVM.
    Path script = Files.writeString(folder.resolve("bin/command"), command);
    Path screen = folder.resolve("bin/screen");
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-eo", "pipefail", script.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(screen.toFile());
    Map<String, String> environment = shell.environment();
    environment.keySet().removeAll(Set.of("HADOOP_CONF_DIR", "JAVA_TOOL_OPTIONS", "MILLRACE_OPTS"));
    environment.merge(
        "PATH", folder.resolve("bin").toString(), (old, bin) -> bin + File.pathSeparator + old);
    environment.put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    environment.put("CLASSPATH", System.getProperty("java.class.path"));
    environment.put("CACHE", Path.of("target", "cache").toAbsolutePath().toString());
    environment.put("SCREEN", screen.toString());
    environment.put("LC_ALL", "C.UTF-8");
    int status = shell.start().waitFor();
    return new Outcome(status, Files.readString(screen));
  }
}
