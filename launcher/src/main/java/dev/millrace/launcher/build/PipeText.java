package dev.millrace.launcher.build;

import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/** A pipeline in the .pipe language. */
public record PipeText(String name, SourceText text, Optional<Path> baseFolder)
    implements PipelineSource {
  private static final String EXTENSION = ".pipe";

  /** Reads a file, which messages will call {@code shownAs}. */
  public static PipeText read(java.nio.file.Path file, String shownAs) throws IOException {
    SourceText text = SourceText.of(shownAs, SourceText.read(file).text());
    String name = text.fileName();
    return new PipeText(
        name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name,
        text,
        Optional.of(localPath(file.toAbsolutePath()).getParent()));
  }

  /** Returns Hadoop's name for an absolute local path. */
  public static Path localPath(java.nio.file.Path path) {
    return new Path("file", null, path.toUri().getPath());
  }

  @Override
  public Optional<String> cacheKey() {
    return Optional.of(text.name() + "\n" + text.text());
  }

  @Override
  public Program check(SchemaSource schemas, ClassLoader functions) {
    return PipeCompiler.compile(text, schemas, functions);
  }
}
