package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import java.util.List;

/**
 * The syntax tree of a whole file.
 *
 * @param start its beginning
 */
public record Script(List<Statement> statements, Span start) {}
