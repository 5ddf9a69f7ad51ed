package dev.millrace.cli.acceptance;

import com.google.common.base.Preconditions;
import dev.millrace.cli.Cli;
import dev.millrace.cli.Console;
import dev.millrace.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one call of {@code millrace run} left on its streams. */
record Outcome(int status, ByteArrayOutputStream out, String err) {
  private static final int PATIENCE_MINUTES = 5;

  static Outcome inThisJvm(List<String> arguments, Path folder) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Cli.run(Console.piped(out, err, folder), arguments.toArray(String[]::new));
    return new Outcome(status, out, err.toString(StandardCharsets.UTF_8));
  }

  static Outcome inNewJvm(List<String> jvmOptions, List<String> arguments, Path folder)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.add(Main.class.getName());
    command.addAll(arguments);
    Path stdout = folder.resolve("_stdout");
    Path stderr = folder.resolve("_stderr");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(stdout.toFile())
            .redirectError(stderr.toFile())
            .start();
    try {
      Preconditions.checkState(
          process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES), "the run hangs");
    } finally {
      process.destroyForcibly();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Files.copy(stdout, out);
    return new Outcome(process.exitValue(), out, Files.readString(stderr));
  }

  @Override
  public String toString() {
    return "exit status " + status + " after: " + err;
  }
}
