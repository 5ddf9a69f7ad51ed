package dev.millrace.launcher.differential;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a resource file: how a function is spelled in both languages.
 *
 * @param result the name of a {@link Kind}, or {@code any}; likewise the arguments
 */
record Recipe(String result, List<String> arguments, String pipe, String sql) {
  static final List<Recipe> SCALARS = read("scalars.txt");
  static final List<Recipe> FOLDS = read("folds.txt");
  static final List<Recipe> GROUPS = read("groups.txt");
  static final List<Recipe> RANKS = read("ranks.txt");
  static final List<Recipe> POSITIONS = read("positions.txt");

  private static final Pattern PLACE = Pattern.compile("\\$(\\d)");

  private static List<Recipe> read(String resource) {
    try {
      return Resources.readLines(
              Resources.getResource(Recipe.class, resource), StandardCharsets.UTF_8)
          .stream()
          .filter(line -> !line.startsWith("#"))
          .map(Splitter.on(';').trimResults()::splitToList)
          .map(
              parts ->
                  new Recipe(
                      parts.get(0),
                      Splitter.on(' ').omitEmptyStrings().splitToList(parts.get(1)),
                      parts.get(2),
                      Iterables.getLast(parts)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean gives(Kind kind) {
    return kind(result, kind) == kind && (kind != Kind.APPROXIMATE || !isGeneric());
  }

  boolean isGeneric() {
    return result.equals("any");
  }

  /** Fills in the arguments, with {@code any} standing for the given kind. */
  Term apply(Kind any, Function<Kind, Term> argument) {
    List<Term> terms = new ArrayList<>();
    arguments.forEach(name -> terms.add(apart(argument.apply(kind(name, any)), terms.size())));
    Kind kind = kind(result, any);
    return new Term(kind, fill(pipe, terms, Term::pipe), kind.typed(fill(sql, terms, Term::sql)));
  }

  /** DuckDB 2.0.0 can find a wide decimal column unequal to itself; a copy mostly avoids that. */
  private static Term apart(Term term, int position) {
    return term.kind() == Kind.DECIMAL && position > 0
        ? new Term(term.kind(), term.pipe(), "(%s + %d - %2$d)".formatted(term.sql(), position))
        : term;
  }

  private static Kind kind(String name, Kind any) {
    return name.equals("any") ? any : Kind.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static String fill(String template, List<Term> terms, Function<Term, String> spelling) {
    return PLACE
        .matcher(template)
        .replaceAll(
            place ->
                Matcher.quoteReplacement(
                    spelling.apply(terms.get(Integer.parseInt(place.group(1)) - 1))));
  }
}
