package dev.millrace.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;

/** The entry point that {@code bin/millrace} starts. */
public final class Main {
  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    PrintStream err =
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    // Standard output carries results alone, whatever a library or a user's function prints.
    System.setOut(err);
    System.setErr(err);
    boolean cluster = !System.getenv().getOrDefault("HADOOP_CONF_DIR", "").isEmpty();
    if (args.length > 0 && args[0].equals("run") && !cluster) {
      WarmUp.start();
    }
    Console console =
        new Console(
            new FileOutputStream(FileDescriptor.out),
            err,
            Path.of("").toAbsolutePath(),
            terminals(),
            cluster);
    int status = Cli.run(console, args);
    if (Boolean.getBoolean("millrace.exit.hooks")) {
      System.exit(status);
    }
    // All is closed by now, and Hadoop's exit hook would parse its default settings for nothing.
    Runtime.getRuntime().halt(status);
  }

  /** Java cannot tell the two streams apart, so the script does. */
  private static Set<Console.Channel> terminals() {
    Set<Console.Channel> terminals = EnumSet.noneOf(Console.Channel.class);
    if (Boolean.getBoolean("millrace.terminal.out")) {
      terminals.add(Console.Channel.OUT);
    }
    if (Boolean.getBoolean("millrace.terminal.err")) {
      terminals.add(Console.Channel.ERR);
    }
    return terminals;
  }
}
