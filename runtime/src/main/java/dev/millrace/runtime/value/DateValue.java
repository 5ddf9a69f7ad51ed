package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import java.time.LocalDate;

/** A {@code date}, as days since 1970-01-01 in the proleptic Gregorian calendar. */
public final class DateValue extends OrdinalValue {
  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    set(DateText.parse(bytes, from, to));
    return value != DateText.INVALID;
  }

  @Override
  public void format(ByteSink out) {
    DateText.format(value, out);
  }

  @Override
  Object box() {
    return LocalDate.ofEpochDay(value);
  }

  @Override
  void unbox(Object date) {
    set(((LocalDate) date).toEpochDay());
  }
}
