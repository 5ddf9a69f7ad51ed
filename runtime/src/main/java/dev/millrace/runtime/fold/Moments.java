package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;

/**
 * Count, mean and sum of squared deviations, merged pairwise. The mean is kept as its distance from
 * the first one, so that values far from zero lose no digits to it.
 */
final class Moments extends Fold {
  static final int WORDS = 4;

  private static final int COUNT = 0;
  private static final int ORIGIN = 1;
  private static final int MEAN = 2;
  private static final int SQUARES = 3;

  private final int countColumn;
  private final int meanColumn;
  private final int squaresColumn;
  private final int offset;

  Moments(int countColumn, int meanColumn, int squaresColumn, int offset) {
    this.countColumn = countColumn;
    this.meanColumn = meanColumn;
    this.squaresColumn = squaresColumn;
    this.offset = offset;
  }

  @Override
  void add(States states, int base, Row row) {
    LongValue count = (LongValue) row.value(countColumn);
    if (count.isNull() || count.get() == 0) {
      return;
    }
    long[] words = states.words;
    int at = base + offset;
    double mean = ((DoubleValue) row.value(meanColumn)).get();
    double squares = ((DoubleValue) row.value(squaresColumn)).get();
    long before = words[at + COUNT];
    words[at + COUNT] += count.get();
    if (before == 0) {
      set(words, at + ORIGIN, mean);
    } else {
      double distance = (mean - get(words, at + ORIGIN)) - get(words, at + MEAN);
      double step = distance * count.get() / words[at + COUNT];
      set(words, at + MEAN, get(words, at + MEAN) + step);
      squares += get(words, at + SQUARES) + distance * step * before;
    }
    set(words, at + SQUARES, Double.isFinite(mean) ? squares : Double.NaN);
  }

  @Override
  void load(States states, int base, Row target) {
    long[] words = states.words;
    int at = base + offset;
    LongValue count = (LongValue) target.value(countColumn);
    DoubleValue mean = (DoubleValue) target.value(meanColumn);
    DoubleValue squares = (DoubleValue) target.value(squaresColumn);
    if (words[at + COUNT] == 0) {
      count.setNull();
      mean.setNull();
      squares.setNull();
    } else {
      count.set(words[at + COUNT]);
      mean.set(get(words, at + ORIGIN) + get(words, at + MEAN));
      squares.set(get(words, at + SQUARES));
    }
  }

  private static double get(long[] words, int at) {
    return Double.longBitsToDouble(words[at]);
  }

  private static void set(long[] words, int at, double number) {
    words[at] = Double.doubleToRawLongBits(number);
  }
}
