package dev.millrace.dsl;

import dev.millrace.dsl.check.Checker;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.parse.ScriptReader;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns the text of a .pipe file into a checked logical plan. */
public final class PipeCompiler {
  private PipeCompiler() {}

  /**
   * Compiles a file, checking its Java functions against the classes of {@code functions}.
   *
   * @throws CompileException with all of the file's errors
   */
  public static Program compile(SourceText source, SchemaSource schemas, ClassLoader functions) {
    return compile(source, schemas, Optional.of(functions), stage -> {});
  }

  /**
   * Compiles a file, and tells {@code stages} of the rows of each table that is read and of those
   * after each stage, in the order written. Their plans are the very nodes of the program's.
   *
   * @throws CompileException with all of the file's errors
   */
  public static Program compile(
      SourceText source,
      SchemaSource schemas,
      ClassLoader functions,
      Consumer<Program.Output> stages) {
    return compile(source, schemas, Optional.of(functions), stages);
  }

  /**
   * Compiles a file, taking its Java functions on trust, for when their classes do not exist yet.
   *
   * @throws CompileException with all of the file's errors
   */
  public static Program compile(SourceText source, SchemaSource schemas) {
    return compile(source, schemas, Optional.empty(), stage -> {});
  }

  private static Program compile(
      SourceText source,
      SchemaSource schemas,
      Optional<ClassLoader> functions,
      Consumer<Program.Output> stages) {
    return LargeStack.call(
        () -> {
          Diagnostics diagnostics = new Diagnostics();
          return Checker.check(
              ScriptReader.read(source, diagnostics), schemas, functions, diagnostics, stages);
        });
  }
}
