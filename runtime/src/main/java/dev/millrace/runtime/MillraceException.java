package dev.millrace.runtime;

import org.jspecify.annotations.Nullable;

/** A failure whose message is complete and meant for the user, who sees no stack trace. */
public class MillraceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates a failure whose message names its place and cause. */
  public MillraceException(String message) {
    super(message);
  }

  /** As above, keeping the cause for logs. */
  public MillraceException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
