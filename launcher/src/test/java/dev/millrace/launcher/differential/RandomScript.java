package dev.millrace.launcher.differential;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A made-up .pipe file of several pipelines, with its input files and the rows that it must give.
 */
final class RandomScript {
  /**
   * What one pipeline writes.
   *
   * @param order how its rows are sorted, if they are
   */
  record Output(String name, Relation rows, List<Term> order) {}

  private static final int MOST_COLUMNS = 8;
  private static final int ATTEMPTS = 6;

  private final Dice dice;
  private final Stages stages;
  private final Joins joins;
  private final Windows windows;
  private final List<Relation> tables = new ArrayList<>();
  private final List<Relation> lets = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();
  private final StringBuilder text = new StringBuilder(Terms.DECLARATIONS);

  /** Makes up this many pipelines, and writes their inputs into the folder. */
  RandomScript(Dice dice, Oracle oracle, Path folder, int pipelines) {
    this.dice = dice;
    stages = new Stages(dice, oracle);
    joins = new Joins(dice, oracle, stages);
    windows = new Windows(dice, oracle, stages);

    Tables inputs = new Tables(dice, oracle, folder);
    for (int most : List.of(300, 60, 25, dice.pick(List.of(0, 1, 6)))) {
      tables.add(inputs.create(dice.between(most / 3, most)));
    }
    text.append(inputs.declarations());
    for (int count = 0; count < pipelines; count++) {
      write(pipeline(dice.between(1, 5), 2));
    }
  }

  String text() {
    return text.toString();
  }

  List<Output> outputs() {
    return outputs;
  }

  private void write(Relation unsorted) {
    Relation rows = unsorted;
    List<Term> order = List.of();
    if (dice.chance(0.2)) {
      boolean limits = dice.chance(0.4);
      rows = limits ? stages.keep(rows, rows.exact()) : rows;
      order = limits ? stages.terms(rows).totalOrder() : stages.terms(rows).partialOrder();
      rows = stages.sort(rows, order);
      rows = dice.chance(0.3) ? attempt(rows, stages::filter) : rows;
      rows = limits ? stages.limit(rows, order) : rows;
    }
    String name = dice.newName("out");
    text.append("\n").append(rows.pipe()).append("\n| write ").append(name).append("\n");
    outputs.add(new Output(name, rows, order));
  }

  private Relation pipeline(int length, int depth) {
    Relation rows = source();
    for (int count = 0; count < length; count++) {
      rows = attempt(rows, input -> stage(input, depth));
      rows = rows.columns().size() > MOST_COLUMNS ? stages.narrow(rows) : rows;
      rows = dice.chance(0.08) ? let(rows) : rows;
    }
    return rows;
  }

  /** Some columns of a table or {@code let}, under new names. */
  private Relation source() {
    Relation from =
        !lets.isEmpty() && dice.chance(0.3)
            ? lets.get(Math.max(0, lets.size() - dice.between(1, 2)))
            : tables.get(dice.pick(List.of(0, 0, 0, 1, 1, 1, 2, 2, 3)));
    List<Term> values = Stages.plus(from.keys(), dice.some(from.exact(), dice.between(1, 4)));
    List<Term> columns = stages.newColumns(values);
    return stages.select(from, values, columns).withKeys(columns.subList(0, from.keys().size()));
  }

  private Relation let(Relation rows) {
    String name = dice.newName("step");
    text.append("\nlet ").append(name).append(" = ").append(rows.pipe()).append("\n");
    lets.add(rows.withPipe("from " + name));
    return Iterables.getLast(lets);
  }

  /** Adds a stage that works, and that seldom drops every row, since then little is tested. */
  private Relation attempt(Relation input, UnaryOperator<Relation> stage) {
    for (int count = 0; count < ATTEMPTS; count++) {
      Optional<Relation> result = ifUsable(input, stage);
      if (result.isPresent()
          && (result.get().rows() > 0 || input.rows() == 0 || dice.chance(0.1))) {
        return result.get();
      }
    }
    return input;
  }

  private static Optional<Relation> ifUsable(Relation input, UnaryOperator<Relation> stage) {
    try {
      return Optional.of(stage.apply(input));
    } catch (Oracle.Unusable e) {
      return Optional.empty();
    }
  }

  private Relation stage(Relation input, int depth) {
    Supplier<Relation> other = () -> pipeline(dice.between(0, depth), depth - 1);
    return switch (dice.between(depth > 0 ? 0 : 9, 29)) {
      case 0, 1, 2, 3, 4, 5, 6 -> joins.join(input, other.get());
      case 7 -> joins.union(input, other.get());
      case 8 ->
          dice.chance(0.5) ? joins.cross(input, other.get()) : joins.union(input, other.get());
      case 9, 10, 11, 12 -> stages.aggregate(input);
      case 13, 14, 15, 16 -> windows.window(input);
      case 17 -> windows.rankAndFilter(input);
      case 18, 19 -> stages.topN(input);
      case 20, 21, 22 -> stages.filter(input);
      case 23, 24 -> stages.derive(input);
      case 25 -> dice.chance(0.6) ? stages.replace(input) : stages.guardedCast(input);
      case 26 -> stages.distinct(stages.narrow(input));
      case 27 -> stages.explode(input);
      case 28 -> dice.chance(0.8) ? stages.sortAndLimit(input) : stages.limitAndCount(input);
      default -> dice.chance(0.5) ? stages.narrow(input) : stages.hasValue(input);
    };
  }
}
