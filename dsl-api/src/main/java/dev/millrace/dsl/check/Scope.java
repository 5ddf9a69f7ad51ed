package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The names that a step can use.
 *
 * @param columns the row's columns, in order
 * @param sources what {@code source.column} can reach
 */
record Scope(List<Column> columns, List<Qualifier> sources) {
  /**
   * The columns of a source, as it gave them.
   *
   * @param bracketed whether it was named inside brackets, so that a name outside them wins
   */
  record Qualifier(String name, List<Column> columns, boolean bracketed) {}

  static Scope of(List<Column> columns) {
    return new Scope(List.copyOf(columns), List.of());
  }

  /** Returns the same columns as those of one source. */
  Scope named(String source) {
    return new Scope(columns, List.of(new Qualifier(source, columns, false)));
  }

  Scope bracketed() {
    return new Scope(
        columns, sources.stream().map(s -> new Qualifier(s.name(), s.columns(), true)).toList());
  }

  /** Adds a column at the end, or in place of the one of that name. */
  Scope defining(Name name, Column column) {
    Optional<Column> old = find(name);
    return old.isPresent() ? replacing(old.get(), column.renamed(old.get().name())) : plus(column);
  }

  Scope plus(Column column) {
    List<Column> more = new ArrayList<>(columns);
    more.add(column);
    return new Scope(more, sources);
  }

  Scope replacing(Column old, Column column) {
    List<Column> changed = new ArrayList<>(columns);
    changed.set(columns.indexOf(old), column);
    return new Scope(changed, sources);
  }

  /** Forgets the columns that fail the test, under their sources' names too. */
  Scope keeping(Predicate<Column> test) {
    return new Scope(
        columns.stream().filter(test).toList(),
        sources.stream()
            .map(
                s ->
                    new Qualifier(
                        s.name(), s.columns().stream().filter(test).toList(), s.bracketed()))
            .toList());
  }

  /** Looks up a bare name, which is an error if several columns have it. */
  Optional<Column> find(Name name) {
    return only(columns, name);
  }

  Column resolve(Expression.ColumnName reference) {
    Name name = reference.name();
    if (reference.source().isEmpty()) {
      return find(name).orElseThrow(() -> unknown(name, List.of()));
    }
    Qualifier source = source(reference.source().get());
    return only(source.columns(), name)
        .orElseThrow(
            () ->
                Problem.at(
                    name.span(),
                    "'" + source.name() + "' has no column named '" + name.text() + "'",
                    Suggestions.forName(name.text(), names(source.columns()), "columns")));
  }

  /** Returns the error for a bare name that neither the scope nor {@code others} have. */
  Problem unknown(Name name, List<Column> others) {
    List<String> known = names(Stream.concat(columns.stream(), others.stream()).toList());
    return Problem.at(
        name.span(),
        "there is no column named '" + name.text() + "' here",
        Suggestions.forName(name.text(), known, "columns"));
  }

  Qualifier source(Name name) {
    List<Qualifier> found =
        sources.stream().filter(source -> Name.fold(source.name()).equals(name.key())).toList();
    if (found.size() > 1 && found.stream().anyMatch(source -> !source.bracketed())) {
      found = found.stream().filter(source -> !source.bracketed()).toList();
    }
    if (found.size() > 1) {
      throw Problem.at(
          name.span(), "two sources are named '" + name.text() + "'", "name each with 'as'");
    } else if (found.isEmpty()) {
      throw Problem.at(
          name.span(),
          "there is no source named '" + name.text() + "' here",
          sources.isEmpty()
              ? "a source's name lasts until 'select', 'aggregate' or 'union'"
              : Suggestions.forName(
                  name.text(), sources.stream().map(Qualifier::name).toList(), "sources"));
    }
    return found.get(0);
  }

  private Optional<Column> only(List<Column> among, Name name) {
    String key = name.key();
    List<Column> found = new ArrayList<>(1);
    for (Column column : among) {
      if (column.key().equals(key)) {
        found.add(column);
      }
    }
    if (found.size() > 1) {
      List<String> spellings = qualifiedNames(found);
      throw Problem.at(
          name.span(),
          "more than one column is named '" + name.text() + "'",
          spellings.size() > 1
              ? "write " + String.join(" or ", spellings)
              : "name each source with 'as', or rename one column before the join");
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  /** Returns the different ways to tell the columns apart. */
  List<String> qualifiedNames(List<Column> twins) {
    Set<String> spellings = new LinkedHashSet<>();
    for (Column twin : twins) {
      sources.stream()
          .filter(source -> source.columns().contains(twin))
          .forEach(s -> spellings.add(Words.name(s.name()) + "." + Words.name(twin.name())));
    }
    return List.copyOf(spellings);
  }

  private static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).distinct().toList();
  }
}
