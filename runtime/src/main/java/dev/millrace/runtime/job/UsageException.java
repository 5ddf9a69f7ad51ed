package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;

/** A wrong call, such as a missing parameter or an unknown input. Nothing has run. */
public class UsageException extends MillraceException {
  private static final long serialVersionUID = 1L;

  /** Creates a failure whose message says what to change. */
  public UsageException(String message) {
    super(message);
  }
}
