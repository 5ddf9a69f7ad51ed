package dev.millrace.launcher.differential;

import java.util.ArrayList;
import java.util.List;

/** Makes up expressions, keys and orders over some columns. */
record Terms(Dice dice, List<Term> columns) {
  static final String DECLARATIONS =
      """
      param two: int = 2
      param word: string = 'a'
      function wrapped(long, long): long = java.lang.Math.floorMod
      """;

  private static final int DEPTH = 2;

  /** An expression of any kind. */
  Term any() {
    return of(dice.chance(0.1) ? Kind.APPROXIMATE : likelyKind());
  }

  Term exact() {
    return of(likelyKind());
  }

  Term of(Kind kind) {
    return computed(kind, dice.between(1, DEPTH));
  }

  /** A column if there is one of this kind, more often than not. */
  Term simple(Kind kind) {
    return operand(kind, 1);
  }

  /** A call from one of these lists. */
  Term call(List<Recipe> recipes) {
    return dice.pick(recipes).apply(likelyKind(), this::simple);
  }

  private Kind likelyKind() {
    return dice.chance(0.9) ? dice.pick(columns).kind() : dice.pick(Kind.EXACT);
  }

  private Term computed(Kind kind, int depth) {
    Recipe recipe = dice.pick(Recipe.SCALARS.stream().filter(r -> r.gives(kind)).toList());
    return recipe.apply(recipe.isGeneric() ? kind : likelyKind(), k -> operand(k, depth - 1));
  }

  private Term operand(Kind kind, int depth) {
    List<Term> matching = columns.stream().filter(column -> column.kind() == kind).toList();
    if (depth > 0 && dice.chance(matching.isEmpty() ? 0.9 : 0.3)) {
      return computed(kind, depth);
    } else if (!matching.isEmpty() && dice.chance(0.75)) {
      return dice.pick(matching);
    } else if (kind == Kind.INTEGER && dice.chance(0.2)) {
      return new Term(kind, "$two", kind.typed("2"));
    } else if (kind == Kind.TEXT && dice.chance(0.2)) {
      return new Term(kind, "$word", kind.typed("'a'"));
    }
    String literal = dice.pick(kind.literals());
    return new Term(kind, literal, kind.typed(literal));
  }

  /** Some columns to group by, often those that the rows were grouped by last. */
  List<Term> keys(Relation input, int fewest) {
    if (!input.keys().isEmpty() && dice.chance(0.55)) {
      return dice.some(input.keys(), dice.between(1, 2));
    }
    return dice.some(columns, dice.between(fewest, 2));
  }

  /** The columns, each with a direction and perhaps a place for nulls. */
  List<Term> order(List<Term> keys) {
    List<Term> order = new ArrayList<>();
    for (Term key : keys) {
      String how = dice.pick(" asc", " desc") + dice.pick("", "", " nulls first", " nulls last");
      order.add(new Term(key.kind(), key.pipe() + how, key.sql() + how));
    }
    return order;
  }

  /** An order in which only equal rows tie. */
  List<Term> totalOrder() {
    return order(dice.some(columns, columns.size()));
  }

  List<Term> partialOrder() {
    return order(dice.some(columns, dice.between(1, 2)));
  }

  /** Returns {@code prefix list}, or nothing for an empty list. */
  static String clause(String prefix, String list) {
    return list.isEmpty() ? "" : " " + prefix + " " + list;
  }
}
