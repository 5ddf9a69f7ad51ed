package dev.millrace.runtime.io.text;

import dev.millrace.runtime.function.TimePattern;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;

/** Dates or timestamps in a pattern, which means what it means to {@code parse_date}. */
final class PatternedTime {
  private final TimePattern times = new TimePattern();
  private final StringValue pattern = new StringValue();
  private final StringValue text = new StringValue();

  PatternedTime(String pattern) {
    this.pattern.set(pattern);
  }

  boolean parse(byte[] bytes, int from, int to, Value value) {
    if (!text.parse(bytes, from, to, ColumnType.STRING)) {
      return false;
    }
    value.set(
        value instanceof DateValue
            ? times.tryParseDate(text, pattern)
            : times.tryParseTimestamp(text, pattern));
    return !value.isNull();
  }

  StringValue format(Value value) {
    return times.formatTime((OrdinalValue) value, pattern);
  }
}
