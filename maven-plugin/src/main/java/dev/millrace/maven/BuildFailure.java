package dev.millrace.maven;

/** Something in the user's project is wrong. The message says all that there is to say. */
final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BuildFailure(String message) {
    super(message);
  }
}
