package dev.millrace.api;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Source;
import java.util.Optional;
import java.util.function.Function;

/** Rows that a pipeline can start from, join or unite with. */
public sealed class Dataset permits Table, Rows {
  private final Function<Span, Source> syntax;
  private final Assembly.Footprint footprint;

  Dataset(Function<Span, Source> syntax, Assembly.Footprint footprint) {
    this.syntax = syntax;
    this.footprint = footprint;
  }

  static Function<Span, Source> reference(Name name) {
    return use -> new Source.Named(new Name(name.text(), use), Optional.empty(), use);
  }

  /** Returns the same rows under an alias, for {@link Column#of} in a self-join. */
  public final Dataset as(String alias) {
    Optional<Name> name = Optional.of(new Assembly().name(alias));
    return new Dataset(
        use -> {
          Source source = syntaxAt(use);
          return source instanceof Source.Named named
              ? new Source.Named(named.name(), name, use)
              : new Source.Nested(((Source.Nested) source).chain(), name, use);
        },
        footprint);
  }

  /** Returns {@code source.*}, for {@link Rows#select}. */
  public final AllColumns allColumns() {
    return new AllColumns(qualifier(new Assembly()));
  }

  final Name qualifier(Assembly call) {
    Source source = syntaxAt(call.span());
    return source
        .alias()
        .or(
            () ->
                source instanceof Source.Named named ? Optional.of(named.name()) : Optional.empty())
        .orElseThrow(() -> call.error("these rows have no name", "give them one with as or let"));
  }

  final Source syntaxAt(Span use) {
    return syntax.apply(use);
  }

  final Assembly.Footprint footprint() {
    return footprint;
  }

  /** All the columns of one source. */
  public static final class AllColumns implements Selectable {
    private final Name source;

    private AllColumns(Name source) {
      this.source = source;
    }

    Name source() {
      return source;
    }
  }
}
