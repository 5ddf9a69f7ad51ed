package dev.millrace.dsl;

import com.google.common.io.Resources;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.parse.ScriptReader;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.dsl.syntax.Printer;
import dev.millrace.plan.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Compiles test pipelines. */
public final class Pipes {
  private Pipes() {}

  static String resource(String name) {
    try {
      return Resources.toString(Pipes.class.getResource(name), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Program compile(String name, String text) {
    return PipeCompiler.compile(SourceText.of(name, text), SchemaSource.NONE);
  }

  /** Compiles text that may use the declarations of prelude.pipe, which go after it. */
  static Program withPrelude(String text) {
    return PipeCompiler.compile(
        SourceText.of("t.pipe", text + "\n" + resource("prelude.pipe")),
        SchemaSource.NONE,
        Pipes.class.getClassLoader());
  }

  static String reprinted(String text) {
    return Printer.print(ScriptReader.read(SourceText.of("t.pipe", text), new Diagnostics()));
  }
}
