package dev.millrace.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The settings and the error handling that all goals share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class MillraceMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  /** The folder of .pipe files and statistics files. Its subfolders are packages. */
  @Parameter(defaultValue = "${project.basedir}/src/main/pipe")
  File sourceDirectory;

  /** Where the code for .pipe files goes. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/millrace")
  File outputDirectory;

  /** Where the code for {@code PipelineDefinition} classes goes. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/millrace-definitions")
  File definitionsOutputDirectory;

  /** A folder, to be committed, that holds a copy of the generated code and plans. */
  @Parameter(property = "millrace.reviewDirectory")
  private @Nullable File reviewDirectory;

  /** Skips the goal. */
  @Parameter(property = "millrace.skip", defaultValue = "false")
  private boolean skip;

  abstract void run() throws IOException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped.");
      return;
    }
    try {
      run();
    } catch (BuildFailure e) {
      throw new MojoFailureException("\n" + e.getMessage() + "\n");
    } catch (IOException e) {
      throw new MojoExecutionException(e.toString(), e);
    }
  }

  final Review review() {
    if (reviewDirectory == null) {
      throw new BuildFailure("set <reviewDirectory> in the plugin's configuration");
    }
    return new Review(
        new GeneratedFolder(reviewDirectory.toPath()),
        List.of(
            new GeneratedFolder(outputDirectory.toPath()),
            new GeneratedFolder(definitionsOutputDirectory.toPath())));
  }

  final void report(int changes, Path folder) {
    getLog()
        .info(
            changes == 0
                ? folder + " is up to date"
                : "Files changed in " + folder + ": " + changes);
  }
}
