package dev.millrace.dsl;

import dev.millrace.dsl.check.Checker;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.parse.ScriptReader;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import java.util.Optional;

/** Turns the text of a .pipe file into a checked logical plan. */
public final class PipeCompiler {
  private PipeCompiler() {}

  /**
   * Compiles a file, checking its Java functions against the classes of {@code functions}.
   *
   * @throws CompileException with all of the file's errors
   */
  public static Program compile(SourceText source, SchemaSource schemas, ClassLoader functions) {
    return compile(source, schemas, Optional.of(functions));
  }

  /**
   * Compiles a file, taking its Java functions on trust, for when their classes do not exist yet.
   *
   * @throws CompileException with all of the file's errors
   */
  public static Program compile(SourceText source, SchemaSource schemas) {
    return compile(source, schemas, Optional.empty());
  }

  private static Program compile(
      SourceText source, SchemaSource schemas, Optional<ClassLoader> functions) {
    return LargeStack.call(
        () -> {
          Diagnostics diagnostics = new Diagnostics();
          return Checker.check(
              ScriptReader.read(source, diagnostics), schemas, functions, diagnostics);
        });
  }
}
