package dev.millrace.maven;

import java.io.IOException;
import java.util.Map;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Compiles .pipe files to Java, and adds that to the project's sources. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends MillraceMojo {
  /** Goes before the package that each file's folders spell. */
  @Parameter private String basePackage = "";

  @Override
  void run() throws IOException {
    Map<String, String> files = new PipeFiles(sourceDirectory.toPath(), basePackage).generate();
    report(new GeneratedFolder(outputDirectory.toPath()).update(files), outputDirectory.toPath());
    project.addCompileSourceRoot(outputDirectory.getPath());
  }
}
