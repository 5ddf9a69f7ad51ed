package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;

/** A column that is not a state, and is taken from the group's first row. */
final class FirstSeen extends CellFold {
  FirstSeen(Cell cell) {
    super(cell);
  }

  @Override
  void add(States states, int base, Row row) {
    if (!cell.isSet(states, base)) {
      cell.store(states, base, row.value(cell.column));
    }
  }
}
