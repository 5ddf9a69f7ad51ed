package dev.millrace.dsl.source;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pipeline is wrong. The message shows every error, ready to print. */
public final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  /** Reports the errors in the order given. */
  public CompileException(List<Diagnostic> diagnostics) {
    this(diagnostics, List.of());
  }

  /** Reports the errors, and below them any notes that may explain them. */
  public CompileException(List<Diagnostic> diagnostics, List<String> notes) {
    super(
        Stream.concat(
                diagnostics.stream().map(Diagnostic::render),
                notes.stream().map(note -> "note: " + note))
            .collect(Collectors.joining("\n")));
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** The errors, in the order of the source. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
