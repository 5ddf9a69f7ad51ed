package dev.millrace.launcher.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All choices of one trial, repeatable from its seed. */
final class Dice {
  private final SplittableRandom random;
  private int names;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** A number between two others, both included. */
  int between(int lowest, int highest) {
    return random.nextInt(lowest, highest + 1);
  }

  <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  String pick(String... options) {
    return pick(List.of(options));
  }

  /** At most this many different options, in any order. */
  <T> List<T> some(List<T> options, int count) {
    List<T> left = new ArrayList<>(options);
    List<T> chosen = new ArrayList<>();
    while (chosen.size() < count && !left.isEmpty()) {
      chosen.add(left.remove(random.nextInt(left.size())));
    }
    return chosen;
  }

  <T> List<T> times(int lowest, int highest, Supplier<T> item) {
    return Stream.generate(item).limit(between(lowest, highest)).toList();
  }

  String newName(String prefix) {
    return prefix + ++names;
  }

  Term newColumn(Kind kind) {
    return Term.column(newName("c"), kind);
  }
}
