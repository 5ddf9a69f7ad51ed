package dev.millrace.runtime.fold;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;

/** All strings in ascending order, with a separator between them. */
final class JoinedStrings extends SortedFold<StringValue> {
  // The result is copied as it is written, and a copy may double a buffer.
  private static final long LONGEST = Math.min(1 << 29, Runtime.getRuntime().maxMemory() / 8);

  private final StringValue value = new StringValue();
  private final ByteSink joined = new ByteSink();

  JoinedStrings(TaskMemory.Share share, int column, int separatorColumn) {
    super(share, column, separatorColumn, new StringValue());
  }

  @Override
  void finish(RecordCursor values, Value result) {
    joined.setLength(0);
    for (long seen = 0; seen < total; seen++) {
      if (seen > 0 && !argument.isNull()) {
        append(argument);
      }
      next(values, value);
      append(value);
    }
    ((StringValue) result).set(joined.bytes(), 0, joined.length());
  }

  private void append(StringValue text) {
    if ((long) joined.length() + text.length() > LONGEST) {
      throw new MillraceException(
          "string_agg of "
              + total
              + " values makes a string of over "
              + (LONGEST >> 20)
              + " MB, which is more than this heap can hold");
    }
    joined.write(text.bytes(), text.offset(), text.length());
  }
}
