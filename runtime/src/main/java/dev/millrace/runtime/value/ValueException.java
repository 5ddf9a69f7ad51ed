package dev.millrace.runtime.value;

import dev.millrace.runtime.MillraceException;

/** An operation's refusal of the values that it was given. */
public final class ValueException extends MillraceException {
  private static final long serialVersionUID = 1L;

  /** Creates a failure whose message names the values. */
  public ValueException(String message) {
    super(message);
  }

  /** As above, keeping the cause for logs. */
  public ValueException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Returns this failure with its place in the pipeline, which no outer expression replaces. */
  public MillraceException at(String place) {
    return new MillraceException(place + ": " + getMessage(), getCause());
  }
}
