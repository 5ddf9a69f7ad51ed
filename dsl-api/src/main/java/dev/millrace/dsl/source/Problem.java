package dev.millrace.dsl.source;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Abandons the part of a pipeline that is being read or checked; see {@link Diagnostics}. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable Diagnostic diagnostic;

  private Problem(@Nullable Diagnostic diagnostic) {
    super(diagnostic == null ? null : diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  /** An error with no obvious fix. */
  public static Problem at(Span span, String message) {
    return at(span, message, "");
  }

  /** An error and its likely fix. */
  public static Problem at(Span span, String message, String hint) {
    return new Problem(new Diagnostic(span, message, hint));
  }

  /** The consequence of an earlier error, which is not worth a message of its own. */
  public static Problem alreadyReported() {
    return new Problem(null);
  }

  Optional<Diagnostic> diagnostic() {
    return Optional.ofNullable(diagnostic);
  }
}
