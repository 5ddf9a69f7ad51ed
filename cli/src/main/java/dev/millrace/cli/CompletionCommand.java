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
    console.print(AutoComplete.bash("millrace", Cli.commandLine()));
    return Cli.DONE;
  }
}
