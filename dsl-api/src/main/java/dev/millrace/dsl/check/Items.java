package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The items of one list, in which a name means the input's column or else an earlier item. */
final class Items {
  private final Context context;
  private final Scope input;
  private final List<Column> columns = new ArrayList<>();
  private final Map<String, Column> byKey = new HashMap<>();

  Items(Context context, Scope input) {
    this.context = context;
    this.input = input;
  }

  static Problem duplicate(Name name) {
    return Problem.at(
        name.span(),
        "there is already a column named '" + name.text() + "'",
        "choose another name");
  }

  static void checkCount(int columns, Span span) {
    if (columns > Limits.COLUMNS) {
      throw Problem.at(span, "a row may have at most " + Limits.spell(Limits.COLUMNS) + " columns");
    }
  }

  List<Column> columns() {
    return List.copyOf(columns);
  }

  Optional<Column> earlier(Name name) {
    return Optional.ofNullable(byKey.get(name.key()));
  }

  Column resolve(Expression.ColumnName reference) {
    if (reference.source().isPresent()) {
      return input.resolve(reference);
    }
    Name name = reference.name();
    return input.find(name).or(() -> earlier(name)).orElseThrow(() -> input.unknown(name, columns));
  }

  /** Returns an item's column. A column without a new name keeps the spelling that it has. */
  Column define(Selection.Item item, Derivation derived, ExpressionChecker expressions) {
    return item.name().isEmpty() && item.value() instanceof Expression.ColumnName reference
        ? resolve(reference)
        : derived.define(item, expressions);
  }

  void add(Name name, Column column) {
    if (byKey.containsKey(column.key())) {
      context.diagnostics().report(duplicate(name));
    } else {
      addAll(List.of(column), name.span());
    }
  }

  void addAll(List<Column> more, Span span) {
    checkCount(columns.size() + more.size(), span);
    more.forEach(column -> byKey.putIfAbsent(column.key(), column));
    columns.addAll(more);
  }
}
