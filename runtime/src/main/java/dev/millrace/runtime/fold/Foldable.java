package dev.millrace.runtime.fold;

/**
 * A row with state columns. A state stands for any number of input rows, and folding two gives the
 * state of both, so one fold serves partial and final aggregation alike.
 */
public interface Foldable {
  /** Says how each of this row's state columns is folded. */
  void declare(Folds folds);
}
