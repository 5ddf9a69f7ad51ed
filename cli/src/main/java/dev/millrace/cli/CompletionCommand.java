package dev.millrace.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Print a script that completes commands and options in Bash and Zsh.",
    footer = {"", "To use it:", "  source <(millrace completion)"})
final class CompletionCommand extends Subcommand {
  @Override
  int run(Console console) throws IOException {
    String script = AutoComplete.bash("millrace", Cli.commandLine());
    // Paths are strings to picocli, so it would turn off the shell's own completion of file names.
    console.print(script.replace("compopt +o default", "compopt -o default"));
    return Cli.DONE;
  }
}
