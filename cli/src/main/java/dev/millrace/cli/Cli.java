package dev.millrace.cli;

import dev.millrace.cli.log.HadoopLog;
import dev.millrace.cli.show.Terminal;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.job.graph.UnexplainedFailure;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.util.VersionInfo;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs the command, and turns its failure into a message and a status. */
@Command(
    name = "millrace",
    description = "Compiles data pipelines to Hadoop MapReduce jobs, and runs them.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Example:",
      "  millrace run -e 'from orders | topN 3 by amount' --in orders=orders.csv",
      "",
      "'millrace COMMAND --help' describes a command's options.",
      "Exit status: 0 done, 1 the run failed, 2 the pipeline or the call is wrong."
    })
public final class Cli {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG = 2;

  private Cli() {}

  /** Runs one command line and returns its exit status. */
  public static int run(Console console, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length > 1 ? run(console, args[1], "--help") : run(console, "--help");
    } else if (args.length > 0 && (args[0].endsWith(".pipe") || args[0].equals("-e"))) {
      console.err().println("error: a command comes first, as in: millrace run FILE.pipe");
      return WRONG;
    }
    CommandLine commands = commandLine(args);
    try {
      CommandLine.ParseResult parsed = commands.parseArgs(args);
      // Both --in=x and --in x are read, but help would be confusing with the first.
      commands.setSeparator(" ");
      commands.setOut(new PrintWriter(console.out(), true, StandardCharsets.UTF_8));
      if (CommandLine.printHelpIfRequested(parsed)) {
        return DONE;
      }
      if (!parsed.hasSubcommand()) {
        commands.usage(console.err());
        return WRONG;
      }
      return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(console);
    } catch (ParameterException e) {
      console.err().println("error: " + e.getMessage());
      UnmatchedArgumentException.printSuggestions(e, console.err());
      console
          .err()
          .println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return WRONG;
    } catch (IOException | RuntimeException | OutOfMemoryError | LinkageError e) {
      return report(e, console);
    }
  }

  /** Reading a command's annotations takes time, so only the one that is named is added. */
  static CommandLine commandLine(String... args) {
    Map<String, Supplier<Subcommand>> all = new LinkedHashMap<>();
    all.put("run", RunCommand::new);
    all.put("explain", ExplainCommand::new);
    all.put("preview", PreviewCommand::new);
    all.put("check", CheckCommand::new);
    all.put("compile", CompileCommand::new);
    all.put("stats", StatsCommand::new);
    all.put("completion", CompletionCommand::new);
    if (args.length > 0 && all.containsKey(args[0])) {
      all.keySet().retainAll(Set.of(args[0]));
    }
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine commands = new CommandLine(new Cli());
    all.forEach((name, command) -> commands.addSubcommand(name, command.get()));
    return commands
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  static int report(Throwable failure, Console console) {
    if (failure instanceof CompileException) {
      console
          .err()
          .println(Terminal.printable(String.valueOf(failure.getMessage()).stripTrailing()));
      return WRONG;
    }
    String message = Failures.explain(failure).getMessage();
    if (failure instanceof UnexplainedFailure) {
      message +=
          ": "
              + HadoopLog.firstFailure()
                  .map(cause -> Failures.explain(cause).getMessage())
                  .orElse("--verbose shows Hadoop's log");
    }
    console.err().println("error: " + Terminal.printable(String.valueOf(message)));
    if (HadoopLog.isShown()) {
      failure.printStackTrace(console.err());
    }
    return failure instanceof UsageException || failure instanceof InvalidPathException
        ? WRONG
        : FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version =
          Objects.requireNonNullElse(
              Cli.class.getPackage().getImplementationVersion(), "(development build)");
      return new String[] {
        "millrace "
            + version
            + " (Hadoop "
            + VersionInfo.getVersion()
            + ", Java "
            + Runtime.version().feature()
            + ")"
      };
    }
  }
}
