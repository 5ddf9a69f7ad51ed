package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The views that all {@link Matches} offer. */
abstract class MatchSequence<R extends Row> extends RowSequence<R> implements Matches<R> {
  private final Class<R> rowType;
  private @Nullable Filtered<R> filtered;
  private @Nullable Padded<R> padded;

  MatchSequence(Class<R> rowType) {
    this.rowType = rowType;
  }

  @Override
  public boolean isEmpty() {
    rewind();
    return advance() == null;
  }

  @Override
  public final boolean anyMatch(Predicate<R> test) {
    return !where(test).isEmpty();
  }

  @Override
  public final Matches<R> where(Predicate<R> test) {
    if (filtered == null) {
      filtered = new Filtered<>(this, test);
    }
    filtered.test = test;
    return filtered;
  }

  @Override
  public final Iterable<R> orNullRow() {
    if (padded == null) {
      padded = new Padded<>(this, Row.create(rowType));
    }
    return padded;
  }

  private static final class Filtered<R extends Row> extends MatchSequence<R> {
    private final MatchSequence<R> all;
    private Predicate<R> test;

    Filtered(MatchSequence<R> all, Predicate<R> test) {
      super(all.rowType);
      this.all = all;
      this.test = test;
    }

    @Override
    void rewind() {
      all.rewind();
    }

    @Override
    @Nullable R advance() {
      R row = all.advance();
      while (row != null && !test.test(row)) {
        row = all.advance();
      }
      return row;
    }
  }

  private static final class Padded<R> extends RowSequence<R> {
    private final RowSequence<R> matches;
    private final R nulls;
    private boolean hasGivenRow;

    Padded(RowSequence<R> matches, R nulls) {
      this.matches = matches;
      this.nulls = nulls;
    }

    @Override
    void rewind() {
      matches.rewind();
      hasGivenRow = false;
    }

    @Override
    @Nullable R advance() {
      R row = matches.advance();
      boolean pads = row == null && !hasGivenRow;
      hasGivenRow = true;
      return pads ? nulls : row;
    }
  }
}
