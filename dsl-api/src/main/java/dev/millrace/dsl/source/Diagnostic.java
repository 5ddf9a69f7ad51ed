package dev.millrace.dsl.source;

/**
 * One error in a pipeline.
 *
 * @param hint the likely fix; empty when there is none
 */
public record Diagnostic(Span span, String message, String hint) {
  /** Returns {@code file:line:column: error: message}, then the line with a caret and the hint. */
  public String render() {
    return span.place() + ": error: " + describe();
  }

  /** Returns what {@link #render} puts after the place and the word "error". */
  public String describe() {
    String fix = Excerpt.printable(hint);
    String headline = Excerpt.printable(message);
    if (span instanceof Span.InText text) {
      return headline + "\n" + Excerpt.underline(text) + (fix.isEmpty() ? "" : " " + fix);
    }
    return fix.isEmpty() ? headline : headline + "\n  " + fix;
  }
}
