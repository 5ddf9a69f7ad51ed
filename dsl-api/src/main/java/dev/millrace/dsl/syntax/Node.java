package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;

/** A part of a syntax tree. */
public interface Node {
  /** Where it was written. */
  Span span();
}
