package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.types.Conversions;
import dev.millrace.dsl.types.Operand;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks a {@code join} stage. */
record JoinStage(Context context, Relation left, Relation right, Stage.Join stage) {
  private static final List<String> STRATEGIES = List.of("broadcast", "shuffle", "salted", "bloom");

  /** A name after {@code on} that both sides have. */
  record SharedKey(Column left, Column right) {}

  Relation check() {
    JoinStrategy strategy = context.diagnostics().attempt(this::strategy).orElse(JoinStrategy.AUTO);
    List<Expression> terms = stage.on().stream().flatMap(JoinStage::terms).toList();
    Map<Expression, SharedKey> shared = new LinkedHashMap<>();
    for (Expression term : terms) {
      sharedKey(term).ifPresent(key -> shared.put(term, key));
    }
    JoinCondition condition =
        new JoinCondition(
            context, left.scope(), right.scope(), stage, both(shared, SharedKey::left));
    context.diagnostics().all(terms, term -> condition.add(term, shared.get(term)));
    Plan join = condition.join(left.plan(), right.plan(), strategy);

    Derivation merged = context.derivation(stage);
    Scope scope =
        switch (stage.kind()) {
          case SEMI, ANTI -> left.scope();
          case INNER, LEFT -> both(shared, SharedKey::left);
          case RIGHT -> both(shared, SharedKey::right);
          case FULL -> both(shared, key -> whicheverIsThere(key, merged));
        };
    return left.combined(right, merged.over(join), scope);
  }

  private static Stream<Expression> terms(Expression condition) {
    return condition instanceof Expression.And and
        ? and.terms().stream().flatMap(JoinStage::terms)
        : Stream.of(condition);
  }

  private Optional<SharedKey> sharedKey(Expression term) {
    if (!(term instanceof Expression.ColumnName bare) || bare.source().isPresent()) {
      return Optional.empty();
    }
    return left.scope()
        .find(bare.name())
        .flatMap(
            ours -> right.scope().find(bare.name()).map(theirs -> new SharedKey(ours, theirs)));
  }

  /** Returns the columns of both sides, with each shared key once, in the left one's place. */
  private Scope both(Map<Expression, SharedKey> shared, Function<SharedKey, Column> value) {
    List<Column> columns = new ArrayList<>(left.scope().columns());
    List<Column> fromRight = new ArrayList<>(right.scope().columns());
    for (SharedKey key : new LinkedHashSet<>(shared.values())) {
      columns.set(columns.indexOf(key.left()), value.apply(key).renamed(key.left().name()));
      fromRight.remove(key.right());
    }
    columns.addAll(fromRight);
    return new Scope(
        columns,
        Stream.concat(left.scope().sources().stream(), right.scope().sources().stream()).toList());
  }

  private Column whicheverIsThere(SharedKey key, Derivation merged) {
    Conversions.Unified sides =
        Conversions.unify(
            List.of(new Operand(key.left().read(), stage), new Operand(key.right().read(), stage)));
    return Column.of(
        merged.symbol(key.left().name(), new Expr.Coalesce(sides.values(), sides.type())));
  }

  private JoinStrategy strategy() {
    if (stage.strategy().isEmpty()) {
      return stage.on().isEmpty() ? JoinStrategy.BROADCAST : JoinStrategy.AUTO;
    }
    Name name = stage.strategy().get();
    if (!STRATEGIES.contains(name.key())) {
      throw Problem.at(
          name.span(),
          "there is no join strategy named '" + name.text() + "'",
          Suggestions.forName(name.text(), STRATEGIES, "strategies"));
    }
    JoinStrategy strategy = JoinStrategy.valueOf(name.key().toUpperCase(Locale.ROOT));
    if (!strategy.serves(stage.kind())) {
      Stream<JoinKind> served = Stream.of(JoinKind.values()).filter(strategy::serves);
      throw Problem.at(
          name.span(),
          "'" + name.key() + "' cannot serve 'join " + Name.fold(stage.kind().name()) + "'",
          "it serves these kinds: "
              + Suggestions.list(served.map(kind -> Name.fold(kind.name())).toList()));
    }
    return strategy;
  }
}
