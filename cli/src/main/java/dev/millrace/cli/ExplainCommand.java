package dev.millrace.cli;

import dev.millrace.dsl.LargeStack;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.Planning;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.planner.explain.Explain;
import dev.millrace.planner.graph.JobGraph;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(description = "Show the jobs that a pipeline would run, and why.")
final class ExplainCommand extends OnePipelineCommand {
  @Override
  int run(Console console) throws IOException {
    PipeText source = source(console);
    InputCatalog catalog = catalog(source, console);
    JobGraph graph = Planning.plan(check(source, catalog, console), catalog, conf(console));
    console.print(LargeStack.call(() -> Explain.text(graph)).stripTrailing() + "\n");
    return Cli.DONE;
  }
}
