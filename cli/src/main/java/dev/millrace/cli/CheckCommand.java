package dev.millrace.cli;

import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Report the errors in pipelines, without running them.")
final class CheckCommand extends DataCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE.pipe", description = "The pipelines.")
  private List<String> files = new ArrayList<>();

  @Override
  int run(Console console) throws IOException {
    int worst = Cli.DONE;
    for (String file : files) {
      try {
        check(readPipe(file, console), console);
      } catch (CompileException | MillraceException e) {
        worst = Math.max(worst, Cli.report(e, console));
      }
    }
    return worst;
  }

  /** Without a class path, Java functions are taken on trust. */
  private void check(PipeText source, Console console) throws IOException {
    if (!hasClassPath()) {
      PipeCompiler.compile(source.text(), catalog(source, console));
      return;
    }
    try (URLClassLoader functions = userClasses(console).newLoader()) {
      source.check(catalog(source, console), functions);
    }
  }
}
