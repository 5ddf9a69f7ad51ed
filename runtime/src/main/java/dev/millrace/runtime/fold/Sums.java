package dev.millrace.runtime.fold;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;

/** The sum of each kind of number. */
final class Sums {
  private Sums() {}

  static final class OfCounts extends CellFold {
    OfCounts(Cell cell) {
      super(cell);
    }

    @Override
    void add(States states, int base, Row row) {
      LongValue count = (LongValue) row.value(cell.column);
      if (!count.isNull()) {
        cell.setWord(states, base, cell.word(states, base) + count.get());
      }
    }
  }

  static final class OfDoubles extends CellFold {
    OfDoubles(Cell cell) {
      super(cell);
    }

    @Override
    void add(States states, int base, Row row) {
      DoubleValue number = (DoubleValue) row.value(cell.column);
      if (!number.isNull()) {
        double sum = Double.longBitsToDouble(cell.word(states, base)) + number.get();
        cell.setWord(states, base, Double.doubleToRawLongBits(sum));
      }
    }
  }

  static final class OfDecimals extends CellFold {
    OfDecimals(Cell cell) {
      super(cell);
    }

    @Override
    void add(States states, int base, Row row) {
      DecimalValue number = (DecimalValue) row.value(cell.column);
      if (number.isNull()) {
        return;
      }
      if (!cell.isSet(states, base)) {
        cell.store(states, base, number);
        return;
      }
      long before = cell.word(states, base);
      long sum = before + number.unscaled();
      boolean overflows = ((before ^ sum) & (number.unscaled() ^ sum)) < 0;
      if (overflows || number.isWide() || !cell.isInWord(states, base)) {
        DecimalValue wide = (DecimalValue) cell.get(states, base);
        wide.add(number);
        cell.store(states, base, wide);
      } else {
        cell.setWord(states, base, sum);
      }
    }
  }
}
