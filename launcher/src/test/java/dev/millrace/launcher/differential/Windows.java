package dev.millrace.launcher.differential;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Adds {@code window} stages whose answer does not depend on how ties fall. */
record Windows(Dice dice, Oracle oracle, Stages stages) {
  private static final Term NO_FRAME = frame("", "");

  Relation window(Relation wide) {
    boolean total = dice.chance(0.5);
    Relation input = total ? stages.keep(wide, wide.exact()) : wide;
    Terms terms = stages.terms(input);
    List<Term> keys = terms.keys(input, 0);
    List<Term> order =
        total ? terms.totalOrder() : dice.chance(0.8) ? terms.partialOrder() : List.of();

    List<Recipe> recipes = new ArrayList<>(Recipe.FOLDS);
    for (int weight = 0; weight < 2 && !order.isEmpty(); weight++) {
      recipes.addAll(Recipe.RANKS);
      recipes.addAll(total ? Recipe.POSITIONS : List.of());
    }
    List<Term> calls = dice.times(1, 3, () -> terms.call(recipes));
    return add(input, calls, keys, order, total && dice.chance(0.7) ? rows() : range(order));
  }

  /** A rank and a filter on it, which the planner may turn into a top-N. */
  Relation rankAndFilter(Relation wide) {
    Relation input = stages.keep(wide, wide.exact());
    Terms terms = stages.terms(input);
    String function = dice.pick("row_number()", "rank()", "dense_rank()");
    List<Term> order = function.startsWith("row") ? terms.totalOrder() : terms.partialOrder();
    Term rank = new Term(Kind.INTEGER, function, function + " @");
    Relation ranked = add(input, List.of(rank), terms.keys(input, 0), order, NO_FRAME);
    String test =
        Iterables.getLast(ranked.columns()).pipe()
            + dice.pick(" <= 2", " < 4", " == 1", " == 2", " > 1");
    return stages.filter(ranked, new Term(Kind.BOOLEAN, test, test));
  }

  private Relation add(
      Relation input, List<Term> calls, List<Term> keys, List<Term> order, Term frame) {
    List<Term> results = stages.newColumns(calls);
    List<Term> items = Stages.items(calls, results);
    String over =
        Terms.clause("partition by", Term.sql(keys))
            + Terms.clause("order by", Term.sql(order))
            + frame.sql();
    return oracle
        .then(
            input,
            "window "
                + Term.pipe(items)
                + Terms.clause("per", Term.pipe(keys))
                + Terms.clause("by", Term.pipe(order))
                + frame.pipe(),
            "select *, " + Term.sql(items).replace("@", "over (" + over + ")") + " from INPUT",
            Stages.plus(input.columns(), results))
        .withKeys(keys);
  }

  private Term rows() {
    return between("rows", 3, "%d");
  }

  private Term range(List<Term> order) {
    if (order.isEmpty() || dice.chance(0.4)) {
      return NO_FRAME;
    }
    return switch (order.size() == 1 ? order.get(0).kind() : Kind.TEXT) {
      case INTEGER, DECIMAL, DOUBLE -> between("range", 5, "%d");
      case DATE -> between("range", 30, "interval %d day");
      case TIMESTAMP -> between("range", 2, "interval %d second");
      default -> between("range", 0, "");
    };
  }

  private Term between(String unit, int reach, String distance) {
    int first = dice.between(-reach, reach);
    Integer low = dice.chance(0.35) ? null : first;
    Integer high =
        dice.chance(0.25)
            ? null
            : dice.chance(0.4) ? Math.max(first, 0) : dice.between(first, reach);
    return frame(
        " %s %s..%s".formatted(unit, Objects.toString(low, ""), Objects.toString(high, "")),
        " %s between %s and %s"
            .formatted(
                unit, bound(low, "preceding", distance), bound(high, "following", distance)));
  }

  private static String bound(Integer offset, String side, String distance) {
    if (offset == null) {
      return "unbounded " + side;
    }
    return offset == 0
        ? "current row"
        : distance.formatted(Math.abs(offset)) + (offset < 0 ? " preceding" : " following");
  }

  private static Term frame(String pipe, String sql) {
    return new Term(Kind.TEXT, pipe, sql);
  }
}
