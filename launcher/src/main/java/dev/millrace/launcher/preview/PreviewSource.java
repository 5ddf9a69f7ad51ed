package dev.millrace.launcher.preview;

import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.launcher.build.PipeText;
import dev.millrace.launcher.build.PipelineSource;
import dev.millrace.plan.Program;
import dev.millrace.planner.preview.PreviewProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Gives the compiler a pipeline's preview in place of the pipeline. */
final class PreviewSource implements PipelineSource {
  private final PipeText pipeline;
  private final int rows;
  private final long keptRows;
  private List<String> warnings = List.of();
  private @Nullable PreviewProgram checked;

  PreviewSource(PipeText pipeline, int rows, long keptRows) {
    this.pipeline = pipeline;
    this.rows = rows;
    this.keptRows = keptRows;
  }

  PreviewProgram checked() {
    return Objects.requireNonNull(checked, "the pipeline has not been checked");
  }

  List<String> warnings() {
    return warnings;
  }

  @Override
  public String name() {
    return pipeline.name();
  }

  /** A cached plan would not tell its stages. */
  @Override
  public Optional<String> cacheKey() {
    return Optional.empty();
  }

  @Override
  public Optional<Path> baseFolder() {
    return pipeline.baseFolder();
  }

  @Override
  public Program check(SchemaSource schemas, ClassLoader functions) {
    List<Program.Output> stages = new ArrayList<>();
    Program program = PipeCompiler.compile(pipeline.text(), schemas, functions, stages::add);
    warnings = schemas.warnings();
    checked = PreviewProgram.of(program, stages, rows, keptRows);
    return checked.program();
  }
}
