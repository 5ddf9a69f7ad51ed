package dev.millrace.cli;

import com.google.common.io.MoreFiles;
import dev.millrace.codegen.CodeGenerator;
import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.data.StatisticsFile;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.runtime.job.UsageException;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write the Java sources of pipelines, without looking at any data.")
final class CompileCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE.pipe", description = "The pipelines.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--package",
      paramLabel = "NAME",
      required = true,
      order = 1,
      description = "The Java package of the drivers.")
  private String packageName = "";

  @Option(
      names = "--to",
      paramLabel = "DIR",
      required = true,
      order = 2,
      description = "The root of the source folder to write to.")
  private String folder = "";

  @Override
  int run(Console console) throws IOException {
    if (!SourceVersion.isName(packageName)) {
      throw new UsageException("'" + packageName + "' is not a Java package name");
    }
    Map<String, String> fileByDriver = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, String> sources = new TreeMap<>();
    int status = Cli.DONE;
    for (String file : files) {
      try {
        GeneratedCode code = generate(file, console);
        String other = fileByDriver.put(code.driverClass(), file);
        if (other != null) {
          throw new UsageException(
              other + " and " + file + " would both become " + code.driverClass() + "; rename one");
        }
        sources.putAll(code.sources());
      } catch (CompileException e) {
        status = Cli.report(e, console);
      }
    }
    if (status == Cli.DONE) {
      write(sources, console);
    }
    return status;
  }

  private GeneratedCode generate(String file, Console console) throws IOException {
    PipeText source = readPipe(file, console);
    Program program;
    try (URLClassLoader functions = userClasses(console).newLoader()) {
      program =
          hasClassPath()
              ? source.check(SchemaSource.NONE, functions)
              : PipeCompiler.compile(source.text(), SchemaSource.NONE);
    }
    Statistics statistics = StatisticsFile.readBeside(console.folder().resolve(file));
    return LargeStack.call(
        () ->
            CodeGenerator.generate(
                Planner.plan(program, statistics, PlannerSettings.DEFAULT),
                packageName,
                source.name()));
  }

  private void write(Map<String, String> sources, Console console) throws IOException {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path shown = Path.of(folder, source.getKey());
      Path file = console.folder().resolve(shown);
      MoreFiles.createParentDirectories(file);
      Files.writeString(file, source.getValue());
      console.print(shown + "\n");
    }
  }
}
