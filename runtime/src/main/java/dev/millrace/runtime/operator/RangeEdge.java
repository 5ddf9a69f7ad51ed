package dev.millrace.runtime.operator;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * An end of a frame that lies at a distance from the current row's value in the first order column.
 */
final class RangeEdge implements FrameEdge {
  private final WindowPartition<?> partition;
  private final RowStore<?>.Reader currentReader;
  private final RowStore<?>.Reader edgeReader;
  private final int column;
  private final boolean isEnd;
  private final int direction;

  // The signed distance from the current value to the edge's: as a double, and in the units in
  // which the column is held, rounded towards the inside of the frame.
  private final double doubleShift;
  private final BigInteger shift;
  private final boolean isShiftLong;
  private long position;

  RangeEdge(WindowPartition<?> partition, BigDecimal distance, boolean descending, boolean isEnd) {
    this.partition = partition;
    this.isEnd = isEnd;
    currentReader = partition.rows.newReader();
    edgeReader = partition.rows.newReader();
    column = partition.orderColumns[0];
    direction = descending ? -1 : 1;
    doubleShift = direction * distance.doubleValue();
    ColumnType type = Row.create(partition.rowType).columns().get(column).type();
    int digits = type.kind() == ColumnType.Kind.TIMESTAMP ? 6 : type.scale();
    BigInteger units =
        distance
            .movePointRight(digits)
            .setScale(0, isEnd ? RoundingMode.FLOOR : RoundingMode.CEILING)
            .toBigInteger();
    shift = descending ? units.negate() : units;
    isShiftLong = shift.bitLength() < Long.SIZE;
  }

  @Override
  public void rewind() {
    position = 0;
  }

  @Override
  public long position() {
    Value current = currentReader.get(partition.current).value(column);
    int firstOutside = isEnd ? 1 : 0;
    while (position < partition.rows.size() && sideOfEdge(current) < firstOutside) {
      position++;
    }
    return position;
  }

  /** Whether the row at the position sorts before the edge's value, with it or after it. */
  private int sideOfEdge(Value current) {
    Value value = edgeReader.get(position).value(column);
    if (value.isNull() || current.isNull()) {
      // Nulls are peers of each other, and further than any distance from all else.
      return value.isNull() == current.isNull() ? 0 : Long.compare(position, partition.current);
    }
    return direction * compareShifted(value, current);
  }

  private int compareShifted(Value value, Value current) {
    if (value instanceof DoubleValue) {
      return Double.compare(
          ((DoubleValue) value).get() + 0.0, ((DoubleValue) current).get() + doubleShift + 0.0);
    }
    if (isShiftLong && !isWide(value) && !isWide(current)) {
      long start = units(current);
      long edge = start + shift.longValue();
      boolean overflows = ((start ^ edge) & (shift.longValue() ^ edge)) < 0;
      return overflows ? -shift.signum() : Long.compare(units(value), edge);
    }
    return wideUnits(value).compareTo(wideUnits(current).add(shift));
  }

  private static boolean isWide(Value value) {
    return value instanceof DecimalValue && ((DecimalValue) value).isWide();
  }

  private static long units(Value value) {
    return value instanceof DecimalValue
        ? ((DecimalValue) value).unscaled()
        : ((OrdinalValue) value).get();
  }

  private static BigInteger wideUnits(Value value) {
    return isWide(value)
        ? ((DecimalValue) value).toBigDecimal().unscaledValue()
        : BigInteger.valueOf(units(value));
  }
}
