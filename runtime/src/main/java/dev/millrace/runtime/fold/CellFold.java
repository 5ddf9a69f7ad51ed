package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;

/** A fold whose result is what its cell holds. */
abstract class CellFold extends Fold {
  final Cell cell;

  CellFold(Cell cell) {
    this.cell = cell;
  }

  @Override
  void load(States states, int base, Row target) {
    cell.load(states, base, target.value(cell.column));
  }
}
