package dev.millrace.dsl.function;

import com.google.common.collect.Iterables;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds built-in functions by name. */
public final class Catalog {
  /** The operator {@code -a}. */
  public static final Signature NEGATE = NumberFunctions.NEGATE;

  /** The operator {@code a like b}. */
  public static final Signature LIKE = StringFunctions.LIKE;

  /** The test that a string is neither null nor empty. */
  public static final Signature HAS_VALUE = GeneralFunctions.HAS_VALUE;

  private static final Map<String, Signature> SCALARS =
      byName(
          Iterables.concat(
              GeneralFunctions.ALL, NumberFunctions.ALL, StringFunctions.ALL, TimeFunctions.ALL));
  private static final Map<String, Signature> SPLITTERS = byName(StringFunctions.SPLITTERS);

  private Catalog() {}

  private static Map<String, Signature> byName(Iterable<Signature> signatures) {
    Map<String, Signature> named = new LinkedHashMap<>();
    signatures.forEach(signature -> named.put(signature.name(), signature));
    return named;
  }

  /** Finds a function that gives one value. */
  public static Optional<Signature> scalar(Name name) {
    return Optional.ofNullable(SCALARS.get(name.key()));
  }

  /** Finds a function that gives the pieces for {@code explode}. */
  public static Optional<Signature> splitter(Name name) {
    return Optional.ofNullable(SPLITTERS.get(name.key()));
  }

  /** The names of all built-in functions, aggregates and window functions included. */
  public static List<String> names() {
    return Stream.of(SCALARS.keySet(), SPLITTERS.keySet(), AggregateFunction.names())
        .flatMap(Collection::stream)
        .toList();
  }

  /** Returns the error for a name that is neither built in nor among those {@code declared}. */
  public static Problem unknown(Name name, Collection<String> declared) {
    List<String> known = Stream.concat(declared.stream(), names().stream()).toList();
    return Problem.at(
        name.span(),
        "there is no function named '" + name.text() + "'",
        ForeignFunctions.replacement(name.key())
            .map(form -> "write " + form)
            .or(() -> Suggestions.didYouMean(name.text(), known))
            .orElse("a Java method is declared with 'function'"));
  }
}
