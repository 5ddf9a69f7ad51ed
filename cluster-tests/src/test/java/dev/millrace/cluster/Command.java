package dev.millrace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A child process, whose output goes to files. */
final class Command {
  private static final long LIMIT_SECONDS = 240;

  record Outcome(int status, List<String> out, String err) {
    /** Returns the standard output of a process that must have succeeded. */
    List<String> lines() {
      assertThat(status).as(err).isZero();
      return out;
    }
  }

  final Process process;
  private final Path out;
  private final Path err;

  Command(Path folder, Map<String, String> environment, List<String> words) throws IOException {
    Path logs = Files.createDirectories(Installation.TARGET.resolve("logs"));
    out = Files.createTempFile(logs, "command", ".out");
    err = Files.createTempFile(logs, "command", ".err");
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().keySet().removeAll(Set.of("HADOOP_CONF_DIR", "MILLRACE_OPTS"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", Installation.TARGET.resolve("cache").toString());
    builder.environment().putAll(environment);
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  static Outcome run(Path folder, String... words) throws IOException, InterruptedException {
    return new Command(folder, Map.of(), List.of(words)).await();
  }

  String errSoFar() throws IOException {
    return Files.readString(err);
  }

  Outcome await() throws IOException, InterruptedException {
    if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly();
      throw new AssertionError("the process did not end: " + errSoFar());
    }
    return new Outcome(process.exitValue(), Files.readAllLines(out), errSoFar());
  }
}
