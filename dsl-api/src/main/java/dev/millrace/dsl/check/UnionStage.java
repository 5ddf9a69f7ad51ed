package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import java.util.ArrayList;
import java.util.List;

/** Checks a {@code union} stage. */
record UnionStage(Context context, Relation left, Relation right, Stage.Union stage) {
  Relation check() {
    checkEachIsIn(right.scope(), left.scope(), "the rows above have");
    checkEachIsIn(left.scope(), right.scope(), "the other rows have");
    Derivation leftCasts = context.derivation(stage);
    Derivation rightCasts = context.derivation(stage);
    List<Symbol> fromLeft = new ArrayList<>();
    List<Symbol> fromRight = new ArrayList<>();
    List<Column> columns =
        context
            .diagnostics()
            .all(
                left.scope().columns(),
                column -> {
                  List<Operand> sides = List.of(read(left, column), read(right, column));
                  Conversions.Unified both = unify(column, sides);
                  fromLeft.add(leftCasts.symbol(column.name(), both.values().get(0)));
                  fromRight.add(rightCasts.symbol(column.name(), both.values().get(1)));
                  boolean untyped = sides.stream().allMatch(Operand::isUntyped);
                  return new Column(
                      column.name(),
                      context.symbols().create(column.name(), both.type()),
                      untyped ? Column.State.ALWAYS_NULL : Column.State.TYPED);
                });
    Plan union =
        new Plan.Union(
            List.of(
                new Plan.Branch(leftCasts.over(left.plan()), List.copyOf(fromLeft)),
                new Plan.Branch(rightCasts.over(right.plan()), List.copyOf(fromRight))),
            columns.stream().map(Column::symbol).toList(),
            leftCasts.origin());
    return left.combined(right, union, Scope.of(columns));
  }

  private void checkEachIsIn(Scope these, Scope those, String subject) {
    List<String> missing =
        these.columns().stream()
            .filter(column -> those.find(nameOf(column)).isEmpty())
            .map(column -> "'" + column.name() + "'")
            .toList();
    if (!missing.isEmpty()) {
      throw Problem.at(
          stage.span(),
          subject + " no column named " + Suggestions.list(missing),
          "'union' matches columns by name; add one with 'derive name = null', or drop it");
    }
  }

  private Operand read(Relation side, Column namesake) {
    return new Operand(side.scope().find(nameOf(namesake)).orElseThrow().read(), stage);
  }

  private Name nameOf(Column column) {
    return new Name(column.name(), stage.span());
  }

  private Conversions.Unified unify(Column column, List<Operand> sides) {
    Operand above = sides.get(0);
    Operand other = sides.get(1);
    if (!above.isUntyped()
        && !other.isUntyped()
        && Types.common(above.type(), other.type()).isEmpty()) {
      throw Problem.at(
          stage.span(),
          "'%s' is %s above and %s in the other rows"
              .formatted(column.name(), above.describe(), other.describe()),
          "cast one of them first");
    }
    return Conversions.unify(sides);
  }
}
