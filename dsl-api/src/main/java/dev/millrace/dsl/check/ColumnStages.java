package dev.millrace.dsl.check;

import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.function.Signature;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.ExpressionPrinter;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.dsl.syntax.Selection.Item;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks the stages that look at one row at a time. */
record ColumnStages(Context context, Relation input) {
  Relation filter(Stage.Filter stage) {
    refuseQuotedColumn(stage.condition());
    Operand test = context.expressions(input.scope()).check(stage.condition());
    boolean asksForValue =
        stage.condition() instanceof Expression.ColumnName
            && !test.isUntyped()
            && !test.type().equals(Type.BOOLEAN);
    Expr condition = asksForValue ? hasValue(test) : Conversions.condition(test);
    return input.then(new Plan.Filter(input.plan(), condition, Origins.of(stage)), input.scope());
  }

  /** SQL's {@code "city" == "Oslo"} would compare two constants, and drop every row. */
  private void refuseQuotedColumn(Expression condition) {
    if (condition instanceof Expression.And and) {
      and.terms().forEach(this::refuseQuotedColumn);
    } else if (condition instanceof Expression.Compare compare
        && compare.right() instanceof Expression.Literal
        && compare.left() instanceof Expression.Literal left
        && left.value() instanceof String text
        && input.scope().find(new Name(text, left.span())).isPresent()) {
      throw Problem.at(
          left.span(),
          "this is a string, not the column of that name",
          "write " + Words.name(text));
    }
  }

  private static Expr hasValue(Operand column) {
    return column.type().equals(Type.STRING)
        ? Catalog.HAS_VALUE.call(List.of(column), column.syntax())
        : new Expr.Not(new Expr.IsNull(column.expr()));
  }

  Relation select(Stage.Select stage) {
    Derivation derived = context.derivation(stage);
    Items items = new Items(context, input.scope());
    ExpressionChecker expressions =
        new ExpressionChecker(context, reference -> items.resolve(reference).read());
    context
        .diagnostics()
        .all(
            stage.items(),
            selection -> {
              if (selection instanceof Selection.AllOf all) {
                items.addAll(input.scope().source(all.source()).columns(), all.source().span());
              } else if (selection instanceof Item item) {
                items.add(item.label(), items.define(item, derived, expressions));
              }
              return selection;
            });
    return input.then(derived.over(input.plan()), Scope.of(items.columns()));
  }

  Relation derive(Stage.Derive stage) {
    Derivation derived = context.derivation(stage);
    Scope scope = input.scope();
    for (Item item : stage.items()) {
      scope = scope.defining(item.label(), derived.define(item, context.expressions(scope)));
      Items.checkCount(scope.columns().size(), item.label().span());
    }
    return input.then(derived.over(input.plan()), scope);
  }

  Relation drop(Stage.Drop stage) {
    Set<Column> dropped = Set.copyOf(context.diagnostics().all(stage.columns(), this::inRow));
    Scope rest = input.scope().keeping(column -> !dropped.contains(column));
    if (rest.columns().isEmpty()) {
      throw Problem.at(stage.span(), "this drops every column");
    }
    return input.then(input.plan(), rest);
  }

  /** All names on the right mean the input's columns, so two columns can swap names. */
  Relation rename(Stage.Rename stage) {
    List<Column> olds = context.diagnostics().all(stage.renamings(), r -> inRow(r.column()));
    Scope scope = input.scope();
    for (int i = 0; i < olds.size(); i++) {
      Stage.Renaming renaming = stage.renamings().get(i);
      Column old = olds.get(i);
      if (olds.indexOf(old) < i) {
        throw Problem.at(
            renaming.column().span(),
            "'" + old.name() + "' is renamed twice",
            "copy a column with 'derive'");
      }
      scope = scope.replacing(old, old.renamed(renaming.name().text()));
    }
    for (Stage.Renaming renaming : stage.renamings()) {
      String key = renaming.name().key();
      if (scope.columns().stream().filter(column -> column.key().equals(key)).count() > 1) {
        throw Items.duplicate(renaming.name());
      }
    }
    return input.then(input.plan(), scope);
  }

  private Column inRow(Expression.ColumnName reference) {
    Column column = input.scope().resolve(reference);
    if (!input.scope().columns().contains(column)) {
      throw Problem.at(
          reference.span(),
          "'" + ExpressionPrinter.print(reference) + "' is no longer a column of its own",
          "it was merged by the join, replaced or renamed; use the column's present name");
    }
    return column;
  }

  Relation explode(Stage.Explode stage) {
    Expression value = stage.item().value();
    Optional<Signature> splitter =
        value instanceof Expression.Call call
            ? Catalog.splitter(call.function())
            : Optional.empty();
    if (splitter.isEmpty()) {
      throw Problem.at(value.span(), "'explode' needs split(value, regex) or json_items(value)");
    }
    List<Operand> arguments =
        context.expressions(input.scope()).plainArguments((Expression.Call) value);
    Expr.Call pieces = (Expr.Call) splitter.get().call(arguments, value);
    Name name = stage.item().label();
    Symbol piece = context.symbols().create(name.text(), Type.STRING);
    return input.reordered(
        new Plan.Explode(input.plan(), piece, pieces, Origins.of(stage)),
        input.scope().defining(name, Column.of(piece)),
        List.of());
  }
}
