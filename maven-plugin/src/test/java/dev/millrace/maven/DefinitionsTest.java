package dev.millrace.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionsTest {
  @TempDir Path project;
  @TempDir Path classes;
  @TempDir Path sources;

  private void define(String pipeline) throws IOException {
    Path file = project.resolve("Daily.java");
    Folders.write(
        file,
        """
        package acme;
        import static dev.millrace.api.Pipelines.*;
        public class Daily implements dev.millrace.api.PipelineDefinition {
          static final dev.millrace.api.Pipeline IT = from(table("t", intColumn("n")))%s.write("result");
          public dev.millrace.api.Pipeline define() { return IT; }
        }
        """
            .formatted(pipeline));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", classes.toString(), file.toString()))
        .isZero();
  }

  private boolean generate() throws IOException {
    List<Path> classPath =
        Stream.concat(
                Stream.of(classes),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of))
            .toList();
    Definitions.Generated generated = new Definitions(classes, classPath, project).generate();
    return new DriverClasses(new GeneratedFolder(sources), classes, classPath).update(generated);
  }

  @Test
  void aDriverIsCompiledOnceFollowsChangesAndGoesWithItsDefinition() throws IOException {
    define("");
    assertThat(generate()).isTrue();
    assertThat(classes.resolve("acme/DailyDriver.class")).exists();
    assertThat(generate()).isFalse();

    define(".distinct()");
    assertThat(generate()).isTrue();
    assertThat(classes.resolve("acme/DailyDriver.pipe")).content().contains("| distinct");

    Files.delete(classes.resolve("acme/Daily.class"));
    assertThat(generate()).isTrue();
    assertThat(classes).isEmptyDirectory();
    assertThat(sources).isEmptyDirectory();
  }

  @Test
  void errorsNameTheLineOfJava() throws IOException {
    define(".select(intColumn(\"m\"))");
    assertThatThrownBy(this::generate)
        .hasMessageStartingWith("Daily.java:4: error: there is no column named 'm' here");

    define(".limit(Long.parseLong(\"many\"))");
    assertThatThrownBy(this::generate)
        .hasMessageStartingWith(
            "Daily.java:4: error: defining the pipeline threw java.lang.NumberFormatException");
  }
}
