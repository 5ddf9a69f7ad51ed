package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.dsl.types.Operators;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKey;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts the terms after {@code on} into the keys of a join and the rest of its condition. */
final class JoinCondition {
  private final Stage.Join stage;
  private final Scope both;
  private final ExpressionChecker expressions;
  private final Side left;
  private final Side right;
  private final Set<JoinKey> keys = new LinkedHashSet<>();
  private final List<Expr> residual = new ArrayList<>();

  /** One input: the symbols that it has, and the keys to compute from them. */
  private record Side(Scope scope, Set<Symbol> symbols, Derivation keys) {
    Side(Scope scope, Derivation keys) {
      this(scope, new HashSet<>(), keys);
      scope.columns().forEach(column -> symbols.add(column.symbol()));
      scope.sources().forEach(s -> s.columns().forEach(column -> symbols.add(column.symbol())));
    }

    boolean suppliesAllOf(Expr value) {
      Set<Symbol> read = Exprs.symbols(value);
      return !read.isEmpty() && symbols.containsAll(read);
    }
  }

  JoinCondition(Context context, Scope left, Scope right, Stage.Join stage, Scope both) {
    this.stage = stage;
    this.both = both;
    this.expressions = context.expressions(both);
    this.left = new Side(left, context.derivation(stage));
    this.right = new Side(right, context.derivation(stage));
  }

  /** Adds a term, and returns it. */
  Expression add(Expression term, JoinStage.@Nullable SharedKey shared) {
    if (shared != null) {
      addKey(new Operand(shared.left().read(), term), new Operand(shared.right().read(), term));
    } else if (term instanceof Expression.Compare test && test.operator() == Expr.Comparison.EQ) {
      List<Operand> sides = expressions.checkAll(List.of(test.left(), test.right()));
      addEquality(sides.get(0), sides.get(1));
    } else {
      if (term instanceof Expression.ColumnName bare && bare.source().isEmpty()) {
        checkIsFlag(bare);
      }
      residual.addAll(Exprs.conjuncts(expressions.condition(term)));
    }
    return term;
  }

  /** A bare name that only one side has can only be a boolean to test. */
  private void checkIsFlag(Expression.ColumnName bare) {
    Column column = both.resolve(bare);
    if (!column.read().type().equals(Type.BOOLEAN)) {
      boolean onLeft = left.symbols().contains(column.symbol());
      List<String> others =
          (onLeft ? right : left).scope().columns().stream().map(Column::name).toList();
      throw Problem.at(
          bare.span(),
          "the %s side has no column named '%s'"
              .formatted(onLeft ? "right" : "left", bare.name().text()),
          "to match different names, write 'on a == b'; its columns are "
              + Suggestions.list(others));
    }
  }

  private void addEquality(Operand a, Operand b) {
    Expr test = Operators.compare(Expr.Comparison.EQ, a, b);
    if (left.suppliesAllOf(a.expr()) && right.suppliesAllOf(b.expr())) {
      addKey(a, b);
    } else if (right.suppliesAllOf(a.expr()) && left.suppliesAllOf(b.expr())) {
      addKey(b, a);
    } else {
      residual.add(test);
    }
  }

  private void addKey(Operand ours, Operand theirs) {
    Type common = ours.isUntyped() ? theirs.type() : ours.type();
    if (!ours.isUntyped() && !theirs.isUntyped()) {
      common =
          Types.common(ours.type(), theirs.type())
              .orElseThrow(
                  () ->
                      Problem.at(
                          ours.span(),
                          "this key is %s on the left and %s on the right"
                              .formatted(ours.describe(), theirs.describe()),
                          "cast one of them, as in: on a == cast(b as " + ours.type() + ")"));
    }
    keys.add(new JoinKey(key(left, ours, common), key(right, theirs, common)));
  }

  private Symbol key(Side side, Operand operand, Type common) {
    Expr value = operand.expr();
    if (operand.isUntyped() || !Types.heldAlike(value.type(), common)) {
      // A value too large for the common type equals nothing on the other side.
      value = Conversions.cast(operand, common, !Exprs.alwaysFits(value.type(), common));
    }
    return side.keys().key(Exprs.canFail(value) ? guarded(side, value) : value);
  }

  /** Keeps a key that can fail from the rows that the terms before it have already ruled out. */
  private Expr guarded(Side side, Expr key) {
    List<Expr> guards = residual.stream().filter(side::suppliesAllOf).toList();
    return guards.isEmpty()
        ? key
        : new Expr.Case(
            List.of(new Expr.When(Exprs.and(guards), key)),
            new Expr.Literal(key.type(), null),
            key.type());
  }

  Plan join(Plan leftInput, Plan rightInput, JoinStrategy strategy) {
    if (keys.isEmpty() && !stage.on().isEmpty()) {
      throw Problem.at(
          stage.on().get(0).span(),
          "a join needs an equality between its two sides",
          "for any other condition, use 'join cross' and then 'filter'");
    }
    return new Plan.Join(
        stage.kind(),
        left.keys().over(leftInput),
        right.keys().over(rightInput),
        List.copyOf(keys),
        Exprs.and(residual),
        strategy,
        left.keys().origin());
  }
}
