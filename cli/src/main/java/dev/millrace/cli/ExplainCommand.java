package dev.millrace.cli;

import dev.millrace.dsl.LargeStack;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.Planning;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Program;
import dev.millrace.planner.explain.Explain;
import dev.millrace.planner.graph.JobGraph;
import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Show the jobs that a pipeline would run, and why.")
final class ExplainCommand extends OnePipelineCommand {
  enum Format {
    TEXT,
    JSON,
    MERMAID;

    /** As completion offers it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--format",
      paramLabel = "text|json|mermaid",
      order = 40,
      description = "The form of the plan; text by default.")
  private Format format = Format.TEXT;

  @Override
  int run(Console console) throws IOException {
    PipeText source = source(console);
    InputCatalog catalog = catalog(source, console);
    Program program = check(source, catalog, console);
    JobGraph graph = Planning.plan(program, catalog.estimate(program), conf(console));
    console.print(LargeStack.call(() -> render(graph)).stripTrailing() + "\n");
    return Cli.DONE;
  }

  private String render(JobGraph graph) {
    return switch (format) {
      case TEXT -> Explain.text(graph);
      case JSON -> Explain.json(graph);
      case MERMAID -> Explain.mermaid(graph);
    };
  }
}
