package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The things of one kind that a file declares, by name in any letter case. */
final class Namespace<T> {
  private record Entry<T>(Name name, Optional<T> value) {}

  private final String kind;
  private final Diagnostics diagnostics;
  private final Map<String, Entry<T>> entries = new LinkedHashMap<>();

  Namespace(String kind, Diagnostics diagnostics) {
    this.kind = kind;
    this.diagnostics = diagnostics;
  }

  /** Declares a name. If its definition has an error, uses of it are abandoned in silence. */
  void declare(Name name, Supplier<T> definition) {
    Entry<T> earlier =
        entries.putIfAbsent(name.key(), new Entry<>(name, diagnostics.attempt(definition)));
    if (earlier != null) {
      diagnostics.report(
          Problem.at(
              name.span(),
              "there is already " + kind + " named '" + name.text() + "'",
              "the first is on line " + earlier.name().span().line()));
    }
  }

  Optional<T> find(String name) {
    return Optional.ofNullable(entries.get(Name.fold(name)))
        .map(entry -> entry.value().orElseThrow(Problem::alreadyReported));
  }

  List<String> names() {
    return entries.values().stream().map(entry -> entry.name().text()).toList();
  }

  /** The definitions that had no error, in the order of declaration. */
  List<T> values() {
    return entries.values().stream().flatMap(entry -> entry.value().stream()).toList();
  }
}
