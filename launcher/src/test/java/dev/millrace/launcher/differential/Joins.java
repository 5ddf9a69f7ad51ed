package dev.millrace.launcher.differential;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Adds stages that have a second input, whose columns have names of their own. */
record Joins(Dice dice, Oracle oracle, Stages stages) {
  Relation union(Relation wide, Relation other) {
    Relation left = stages.keep(wide, wide.exact());
    List<Term> columns = dice.some(left.columns(), Integer.MAX_VALUE);
    Terms terms = stages.terms(other);
    Relation right =
        stages.select(other, columns.stream().map(c -> terms.simple(c.kind())).toList(), columns);
    return oracle.then(
        left,
        "union " + source(right),
        "from INPUT union all by name from " + right.table(),
        left.columns());
  }

  Relation cross(Relation left, Relation other) {
    Relation right = other.rows() > 10 ? stages.aggregate(other) : other;
    return oracle.then(
        left,
        "join cross " + source(right),
        "from INPUT, " + right.table(),
        Stages.plus(left.columns(), right.columns()));
  }

  Relation join(Relation left, Relation other) {
    String kind = dice.pick("", "", "", "left", "left", "right", "full", "semi", "anti");
    List<Term> keys = stages.terms(left).keys(left, 1);
    List<Term> matches = keys.stream().map(key -> match(key, other)).toList();
    boolean shared =
        dice.chance(0.5)
            && Streams.zip(keys.stream(), matches.stream(), (a, b) -> a.kind() == b.kind())
                .allMatch(same -> same);
    List<Term> sharedKeys = shared ? keys : List.of();
    List<Term> rightKeys = shared ? keys : stages.newColumns(matches);
    Relation right =
        stages.select(
            other, Stages.plus(matches, other.columns()), Stages.plus(rightKeys, other.columns()));
    List<Term> tests = new ArrayList<>();
    for (int index = 0; index < keys.size(); index++) {
      String a = keys.get(index).pipe();
      String b = rightKeys.get(index).pipe();
      tests.add(new Term(Kind.BOOLEAN, shared ? a : a + " == " + b, "l." + a + " = r." + b));
    }
    if (dice.chance(0.35)) {
      List<Term> visible =
          Stages.plus(left.exact(), right.exact()).stream()
              .filter(c -> !sharedKeys.contains(c))
              .toList();
      tests.addAll(dice.times(1, 2, () -> new Terms(dice, visible).of(Kind.BOOLEAN)));
    }
    Relation joined = join(kind, left, right, sharedKeys, tests);
    return joined.withKeys(
        joined.columns().containsAll(rightKeys) && dice.chance(0.4) ? rightKeys : keys);
  }

  private Relation join(
      String kind, Relation left, Relation right, List<Term> sharedKeys, List<Term> tests) {
    String alias = dice.newName("side");
    String condition = tests.stream().map(Term::pipe).collect(Collectors.joining(" and "));
    String stage =
        "join %s %s as %s on %s%s".formatted(kind, source(right), alias, condition, hint(kind));
    boolean addsColumns = !kind.equals("semi") && !kind.equals("anti");
    List<Term> columns = new ArrayList<>(left.columns());
    if (addsColumns) {
      columns.addAll(right.columns().subList(sharedKeys.size(), right.columns().size()));
    }
    String items =
        columns.stream().map(c -> selected(c, sharedKeys, kind)).collect(Collectors.joining(", "));
    if (addsColumns && !sharedKeys.isEmpty() && dice.chance(0.3)) {
      Term key = sharedKeys.get(0);
      Term rightValue = dice.newColumn(key.kind());
      stage += " | derive %s = %s.%s".formatted(rightValue.pipe(), alias, key.pipe());
      items += ", r.%s as %s".formatted(key.sql(), rightValue.sql());
      columns.add(rightValue);
    }
    String on = tests.stream().map(Term::sql).collect(Collectors.joining(" and "));
    String query =
        "select %s from INPUT l %s join %s r on %s".formatted(items, kind, right.table(), on);
    return oracle.then(left, stage, query, columns);
  }

  /** Something on the other side that a key can equal: its own key if it can be. */
  private Term match(Term key, Relation other) {
    Kind kind = key.kind() == Kind.INTEGER && dice.chance(0.1) ? Kind.DECIMAL : key.kind();
    List<Term> keys = other.keys().stream().filter(column -> column.kind() == kind).toList();
    return !keys.isEmpty() && dice.chance(0.8) ? dice.pick(keys) : stages.terms(other).simple(kind);
  }

  private static String selected(Term column, List<Term> sharedKeys, String kind) {
    if (!sharedKeys.contains(column)) {
      return column.sql();
    }
    String value = kind.equals("right") || kind.equals("full") ? "coalesce(l.#, r.#)" : "l.#";
    return (value + " as #").replace("#", column.sql());
  }

  private String hint(String kind) {
    List<String> strategies = new ArrayList<>(List.of("shuffle", "salted"));
    if (!kind.equals("right") && !kind.equals("full")) {
      strategies.add("broadcast");
    }
    if (kind.isEmpty() || kind.equals("semi")) {
      strategies.add("bloom");
    }
    return dice.chance(0.5) ? "" : " using " + dice.pick(strategies);
  }

  private static String source(Relation relation) {
    return "(" + relation.pipe().replace("\n", "\n    ") + ")";
  }
}
