package dev.millrace.runtime.operator;

import java.util.function.Predicate;

/**
 * The rows of one side of a join that may match a row of the other. Instances and their views are
 * reused, and allow one iteration at a time.
 */
public interface Matches<R> extends Iterable<R> {
  /** Whether there is no row. */
  boolean isEmpty();

  /** Whether any row passes the test. */
  boolean anyMatch(Predicate<R> test);

  /** The rows that pass the test. */
  Matches<R> where(Predicate<R> test);

  /** These rows, or else one row of nulls, as an outer join needs. */
  Iterable<R> orNullRow();
}
