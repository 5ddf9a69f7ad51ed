package dev.millrace.launcher.differential;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;

/** Adds stages that have one input. */
record Stages(Dice dice, Oracle oracle) {
  Terms terms(Relation input) {
    return new Terms(dice, input.exact());
  }

  Relation filter(Relation input) {
    return filter(input, terms(input).of(Kind.BOOLEAN));
  }

  Relation filter(Relation input, Term test) {
    return oracle.then(
        input, "filter " + test.pipe(), "from INPUT where " + test.sql(), input.columns());
  }

  Relation hasValue(Relation input) {
    Term column = dice.pick(input.exact());
    String test =
        switch (column.kind()) {
          case BOOLEAN -> "";
          case TEXT -> " != ''";
          default -> " is not null";
        };
    return filter(input, new Term(Kind.BOOLEAN, column.pipe(), column.sql() + test));
  }

  Relation derive(Relation input) {
    return derive(input, terms(input).any());
  }

  Relation derive(Relation input, Term value) {
    Term column = dice.newColumn(value.kind());
    Term item = value.as(column);
    return oracle.then(
        input,
        "derive " + item.pipe(),
        "select *, " + item.sql() + " from INPUT",
        plus(input.columns(), List.of(column)));
  }

  /** Gives a column a new value, so that what was known of its order and grouping ends. */
  Relation replace(Relation input) {
    Term column = dice.pick(input.exact());
    Term item = terms(input).of(column.kind()).as(column);
    return oracle.then(
        input,
        "derive " + item.pipe(),
        "select * replace (" + item.sql() + ") from INPUT",
        input.columns());
  }

  /** A cast that would fail on the rows that the filter before it drops. */
  Relation guardedCast(Relation input) {
    Term text = terms(input).simple(Kind.TEXT);
    Term isNumber =
        new Term(
            Kind.BOOLEAN,
            "regexp_like(" + text.pipe() + ", '^-?[0-9]{1,9}$')",
            "regexp_full_match(" + text.sql() + ", '-?[0-9]{1,9}')");
    Relation numbers =
        derive(
            filter(input, isNumber),
            new Term(Kind.INTEGER, "cast(" + text.pipe() + " as int)", text.sql()));
    String test = Iterables.getLast(numbers.columns()).pipe() + " != 0";
    return filter(numbers, new Term(Kind.BOOLEAN, test, test));
  }

  Relation keep(Relation input, List<Term> columns) {
    return columns.equals(input.columns()) ? input : select(input, columns, columns);
  }

  /** Keeps a few columns, the keys among them. */
  Relation narrow(Relation input) {
    List<Term> others =
        plus(dice.some(input.exact(), 1), dice.some(input.columns(), dice.between(1, 4)));
    return keep(input, plus(input.keys(), others).stream().distinct().toList());
  }

  /** Gives each value the name of the column at its position. */
  Relation select(Relation input, List<Term> values, List<Term> columns) {
    List<Term> items = items(values, columns);
    return oracle.then(
        input, "select " + Term.pipe(items), "select " + Term.sql(items) + " from INPUT", columns);
  }

  Relation distinct(Relation input) {
    Relation exact = keep(input, input.exact());
    return oracle.then(exact, "distinct", "select distinct * from INPUT", exact.columns());
  }

  Relation explode(Relation input) {
    Term text = terms(input).simple(Kind.TEXT);
    Term piece = dice.newColumn(Kind.TEXT);
    String regex = dice.pick("' '", "'[ ,]+'", "'a'");
    return oracle.then(
        input,
        "explode %s = split(%s, %s)".formatted(piece.pipe(), text.pipe(), regex),
        "select *, unnest(string_split_regex(%s, %s)) as %s from INPUT"
            .formatted(text.sql(), regex, piece.sql()),
        plus(input.columns(), List.of(piece)));
  }

  Relation aggregate(Relation input) {
    Terms terms = terms(input);
    List<Term> keys = terms.keys(input, 0);
    List<Term> calls =
        plus(
            List.of(
                terms.call(Recipe.FOLDS.stream().filter(r -> !r.gives(Kind.APPROXIMATE)).toList())),
            dice.times(0, 3, () -> terms.call(dice.chance(0.6) ? Recipe.FOLDS : Recipe.GROUPS)));
    List<Term> results = newColumns(calls);
    List<Term> items = items(calls, results);
    boolean rollup = !keys.isEmpty() && dice.chance(0.2);
    String groups = rollup ? "rollup (" + Term.sql(keys) + ")" : Term.sql(keys);
    return oracle
        .then(
            input,
            "aggregate "
                + Term.pipe(items)
                + Terms.clause(rollup ? "per rollup" : "per", Term.pipe(keys)),
            "select "
                + Term.sql(plus(keys, items)).replace("@", "")
                + " from INPUT"
                + Terms.clause("group by", groups),
            plus(keys, results))
        .withKeys(keys);
  }

  /** Which tied row is kept is open, so either ties are kept, or nothing tells them apart. */
  Relation topN(Relation wide) {
    boolean withTies = dice.chance(0.3);
    boolean total = !withTies && dice.chance(0.6);
    Relation input = total ? keep(wide, wide.exact()) : wide;
    Terms terms = terms(input);
    List<Term> keys = terms.keys(input, 0);
    List<Term> by = dice.some(input.exact(), total ? Integer.MAX_VALUE : dice.between(1, 2));
    List<Term> order = terms.order(by);
    String count = dice.pick("1", "1", "3", "$two", "20");
    Relation top =
        oracle.then(
            input,
            "topN %s%s by %s%s"
                .formatted(
                    count,
                    Terms.clause("per", Term.pipe(keys)),
                    Term.pipe(order),
                    withTies ? " with ties" : ""),
            "from INPUT qualify %s() over (%s order by %s) <= %s"
                .formatted(
                    withTies ? "rank" : "row_number",
                    Terms.clause("partition by", Term.sql(keys)),
                    Term.sql(order),
                    count.replace("$two", "2")),
            input.columns());
    return (withTies || total ? top : keep(top, plus(keys, by).stream().distinct().toList()))
        .withKeys(keys);
  }

  Relation sort(Relation input, List<Term> order) {
    return oracle.then(input, "sort by " + Term.pipe(order), "from INPUT", input.columns());
  }

  Relation limit(Relation sorted, List<Term> order) {
    String limit = "limit " + dice.pick("0", "1", "5", "5", "30", "100");
    return oracle.then(
        sorted, limit, "from INPUT order by " + Term.sql(order) + " " + limit, sorted.columns());
  }

  Relation sortAndLimit(Relation wide) {
    Relation input = keep(wide, wide.exact());
    List<Term> order = terms(input).totalOrder();
    return limit(sort(input, order), order);
  }

  /** Without an order, only the number of rows that a limit keeps is settled. */
  Relation limitAndCount(Relation input) {
    String limit = "limit " + dice.between(0, 40);
    Term count = dice.newColumn(Kind.INTEGER);
    return oracle.then(
        input,
        limit + " | aggregate " + count.pipe() + " = count()",
        "select count(*) as " + count.sql() + " from (from INPUT " + limit + ")",
        List.of(count));
  }

  List<Term> newColumns(List<Term> values) {
    return values.stream().map(value -> dice.newColumn(value.kind())).toList();
  }

  static List<Term> items(List<Term> values, List<Term> columns) {
    return Streams.zip(
            values.stream(),
            columns.stream(),
            (value, column) -> value.equals(column) ? column : value.as(column))
        .toList();
  }

  static List<Term> plus(List<Term> first, List<Term> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
