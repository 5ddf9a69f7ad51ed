package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.BooleanValue;

/** The first or last value that is marked as present. */
final class Endmost extends CellFold {
  private final int presentColumn;
  private final boolean keepsLast;

  Endmost(Cell cell, int presentColumn, boolean keepsLast) {
    super(cell);
    this.presentColumn = presentColumn;
    this.keepsLast = keepsLast;
  }

  @Override
  void add(States states, int base, Row row) {
    if (((BooleanValue) row.value(presentColumn)).isTrue()
        && (keepsLast || !cell.isSet(states, base))) {
      cell.store(states, base, row.value(cell.column));
    }
  }

  @Override
  void load(States states, int base, Row target) {
    super.load(states, base, target);
    BooleanValue present = (BooleanValue) target.value(presentColumn);
    if (cell.isSet(states, base)) {
      present.set(true);
    } else {
      present.setNull();
    }
  }
}
