package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.codegen.expression.Access;
import dev.millrace.codegen.expression.Local;
import dev.millrace.codegen.expression.Variables;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.RowLayout;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Where each column can be read, at one point of a generated method. */
final class Bindings implements Variables {
  private final Map<Symbol, Access> columns = new HashMap<>();
  private final Map<RowLayout, String> wholeRows = new HashMap<>();

  @Override
  public Access of(Symbol column) {
    return Objects.requireNonNull(columns.get(column), () -> column + " is not in reach");
  }

  void bind(Symbol column, Access access) {
    columns.put(column, access);
  }

  /** Binds a column to code that needs no local variable. */
  void bind(Symbol column, CodeBlock code) {
    bind(column, new Access(code, Optional.empty()));
  }

  /** Binds a column to a field of the row in a local variable. */
  void bind(Symbol column, String variable, RowClass row, String name) {
    bind(
        column,
        new Access(
            CodeBlock.of("$N.$N", variable, row.field(name)),
            Optional.of(new Local(row.type(), variable))));
  }

  /** Binds all of a layout's columns to the row in a local variable. */
  void bindRow(RowLayout layout, RowClass row, String variable) {
    layout.fields().forEach(field -> bind(field.symbol(), variable, row, field.name()));
    wholeRows.put(layout, variable);
  }

  /** Binds only the columns that are folded. */
  void bindStates(RowLayout layout, RowClass row, String variable) {
    layout
        .folds()
        .forEach(
            fold ->
                fold.states().forEach(state -> bind(state, variable, row, layout.nameOf(state))));
  }

  /** Returns the variable that already is such a row. */
  Optional<String> wholeRow(RowLayout layout) {
    return Optional.ofNullable(wholeRows.get(layout));
  }

  /** Returns the local variables that reading these columns needs. */
  Set<Local> localsOf(Collection<Symbol> read) {
    return read.stream()
        .flatMap(column -> of(column).local().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
