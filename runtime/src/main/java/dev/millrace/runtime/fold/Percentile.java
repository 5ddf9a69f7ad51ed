package dev.millrace.runtime.fold;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.Value;

/** The exact percentile, interpolated between the two nearest values. */
final class Percentile extends SortedFold<DoubleValue> {
  private final DoubleValue value = new DoubleValue();

  Percentile(TaskMemory.Share share, int column, int fractionColumn) {
    super(share, column, fractionColumn, new DoubleValue());
  }

  @Override
  void finish(RecordCursor values, Value result) {
    if (argument.isNull()) {
      result.setNull();
      return;
    }
    if (!(argument.get() >= 0 && argument.get() <= 1)) {
      throw new MillraceException("percentile takes a fraction from 0 to 1, not " + argument);
    }
    double position = argument.get() * (double) (total - 1);
    long below = (long) position;
    for (long skipped = 0; skipped < below; skipped++) {
      values.next();
    }
    next(values, value);
    double low = value.get();
    double part = position - (double) below;
    if (part > 0) {
      next(values, value);
    }
    ((DoubleValue) result).set(between(low, value.get(), part));
  }

  private static double between(double low, double high, double part) {
    if (low == high) {
      return low;
    }
    double span = high - low;
    return Double.isFinite(span) ? low + span * part : low * (1 - part) + high * part;
  }
}
