package dev.millrace.launcher.build;

import dev.millrace.api.Pipeline;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.plan.Program;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/** A pipeline that was built in Java. */
public record FluentSource(Pipeline pipeline) implements PipelineSource {
  @Override
  public String name() {
    return "query";
  }

  /** Its text lacks the Java lines that generated code quotes, so it is planned each time. */
  @Override
  public Optional<String> cacheKey() {
    return Optional.empty();
  }

  @Override
  public Optional<Path> baseFolder() {
    return Optional.empty();
  }

  @Override
  public Program check(SchemaSource schemas, ClassLoader functions) {
    return pipeline.check(schemas, functions);
  }
}
