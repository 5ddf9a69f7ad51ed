package dev.millrace.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Generates and compiles a driver for each of the project's {@code PipelineDefinition} classes. */
@Mojo(
    name = "generate-definitions",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class GenerateDefinitionsMojo extends MillraceMojo {
  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  private List<String> classPathElements = new ArrayList<>();

  @Override
  void run() throws IOException {
    Path classes = Path.of(project.getBuild().getOutputDirectory());
    List<Path> classPath = classPathElements.stream().map(Path::of).toList();
    Definitions.Generated generated =
        new Definitions(classes, classPath, sourceDirectory.toPath()).generate();
    GeneratedFolder sources = new GeneratedFolder(definitionsOutputDirectory.toPath());
    boolean compiled = new DriverClasses(sources, classes, classPath).update(generated);
    getLog()
        .info(
            "Pipeline definitions "
                + (compiled ? "compiled: " : "up to date: ")
                + generated.pipeTexts().size());
  }
}
