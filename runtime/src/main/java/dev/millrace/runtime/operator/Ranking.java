package dev.millrace.runtime.operator;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.Value;

/** Numbers and ranks the rows of a group as they pass in order. */
public final class Ranking {
  private final LongValue rowNumber = new LongValue();
  private final LongValue rank = new LongValue();
  private final LongValue denseRank = new LongValue();
  private final ByteSink previous = new ByteSink();
  private final ByteSink current = new ByteSink();

  /** Creates a ranking that stands before a group's first row. */
  public Ranking() {
    reset();
  }

  /** Starts a group. */
  public void reset() {
    reset(0);
  }

  /** Starts a range of a group, after this many rows that all sort before it. */
  public void reset(long rowsBefore) {
    rowNumber.set(rowsBefore);
    rank.set(0);
    denseRank.set(0);
  }

  /** Moves to a row that has no order values, and so is a peer of all others. */
  public void next() {
    step();
  }

  /** Moves to the row with this order value. */
  public void next(Value only) {
    add(only);
    step();
  }

  /** Moves to the row with these order values. */
  public void next(Value first, Value second) {
    add(first);
    next(second);
  }

  /** Moves to the row with these order values. */
  public void next(Value first, Value second, Value third) {
    add(first);
    next(second, third);
  }

  /** Moves to the row with these order values. */
  public void next(Value... orderValues) {
    for (Value value : orderValues) {
      add(value);
    }
    step();
  }

  private void add(Value value) {
    value.writeKey(current, false, false);
  }

  private void step() {
    rowNumber.set(rowNumber.get() + 1);
    if (rank.get() == 0 || !Keys.equal(previous.bytes(), 0, current.bytes(), 0, current.length())) {
      rank.set(rowNumber.get());
      denseRank.set(denseRank.get() + 1);
      previous.setLength(0);
      Keys.append(previous, current.bytes(), 0, current.length());
    }
    current.setLength(0);
  }

  /** The current row's position, from 1. */
  public LongValue rowNumber() {
    return rowNumber;
  }

  /** The position of the first of its peers. */
  public LongValue rank() {
    return rank;
  }

  /** The number of distinct order values so far. */
  public LongValue denseRank() {
    return denseRank;
  }
}
