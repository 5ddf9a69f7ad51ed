package dev.millrace.dsl;

import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;

/** Turns the text of a .pipe file into a checked logical plan. */
public final class PipeCompiler {
  private PipeCompiler() {}

  /** Compiles a file, looking up its Java functions in {@code functions}. */
  public static Program compile(SourceText source, SchemaSource schemas, ClassLoader functions) {
    return compile(source, schemas);
  }

  /** Compiles a file, taking its Java functions on trust. */
  public static Program compile(SourceText source, SchemaSource schemas) {
    throw new UnsupportedOperationException("the parser is not in place yet");
  }
}
