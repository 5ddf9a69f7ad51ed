package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/** The least or greatest value, and optionally another column of the row that had it. */
final class Extreme extends CellFold {
  private final int direction;
  private final @Nullable Cell companion;

  /** The direction is 1 for the greatest and -1 for the least. */
  Extreme(Cell cell, int direction, @Nullable Cell companion) {
    super(cell);
    this.direction = direction;
    this.companion = companion;
  }

  @Override
  void add(States states, int base, Row row) {
    Value value = row.value(cell.column);
    if (value.isNull()
        || (cell.isSet(states, base) && direction * cell.compare(value, states, base) <= 0)) {
      return;
    }
    cell.store(states, base, value);
    if (companion != null) {
      companion.store(states, base, row.value(companion.column));
    }
  }

  @Override
  void load(States states, int base, Row target) {
    super.load(states, base, target);
    if (companion != null) {
      companion.load(states, base, target.value(companion.column));
    }
  }
}
