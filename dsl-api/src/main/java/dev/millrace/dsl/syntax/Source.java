package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import java.util.List;
import java.util.Optional;

/** Rows that a pipeline starts from, joins or unites with. */
public sealed interface Source extends Node {
  /** The name after {@code as}. */
  Optional<Name> alias();

  /** A table or a {@code let}. */
  record Named(Name name, Optional<Name> alias, Span span) implements Source {}

  /** A pipeline in brackets. */
  record Nested(Chain chain, Optional<Name> alias, Span span) implements Source {}

  /** A source and its stages. An opening {@code join a b} is {@code from a | join b}. */
  record Chain(Source first, List<Stage> stages) {}
}
