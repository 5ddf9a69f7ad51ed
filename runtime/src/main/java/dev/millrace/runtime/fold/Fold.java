package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;

/** Folds some columns into a group's words, which start at {@code base} and begin as zeros. */
abstract class Fold {
  abstract void add(States states, int base, Row row);

  abstract void load(States states, int base, Row target);

  /** Forgets what is kept outside the words. */
  void clear() {}
}
