package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import dev.millrace.plan.Origin;

/** Records where a node was written, for the plan and the comments of generated code. */
public final class Origins {
  private static final int LONGEST_TEXT = 2_000;
  private static final int SHORTENED_TEXT = 100;

  private Origins() {}

  /** Quotes the source where it is one line, and otherwise prints the node on one. */
  public static Origin of(Node node) {
    Span span = node.span();
    return new Origin(fileOf(span), span.line(), span.column(), textOf(node));
  }

  /** Returns the name of a span's file, without folders. */
  public static String fileOf(Span span) {
    return span instanceof Span.InText text ? text.source().fileName() : span.file();
  }

  private static String textOf(Node node) {
    if (node.span() instanceof Span.InText span) {
      int lineEnd = span.endOnFirstLine();
      if (span.end() - span.start() > LONGEST_TEXT) {
        int end = Math.min(lineEnd, span.start() + SHORTENED_TEXT);
        return span.source().slice(span.start(), end) + " ...";
      } else if (lineEnd == span.end()) {
        return span.source().slice(span.start(), span.end());
      }
    }
    return Printer.print(node);
  }
}
