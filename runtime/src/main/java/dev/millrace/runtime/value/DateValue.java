package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import java.time.LocalDate;

/** A {@code date}, as days since 1970-01-01 in the proleptic Gregorian calendar. */
public final class DateValue extends OrdinalValue {
  /** Returns the value of a literal such as {@code 2026-01-16}. */
  public static DateValue of(String text) {
    return (DateValue) ColumnType.DATE.valueOf(text);
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    set(DateText.parse(bytes, from, to));
    return value != DateText.INVALID;
  }

  @Override
  public void format(ByteSink out) {
    DateText.format(value, out);
  }

  /** The date. Meaningless when null. */
  public LocalDate toLocalDate() {
    return LocalDate.ofEpochDay(value);
  }

  @Override
  Object box() {
    return toLocalDate();
  }

  @Override
  void unbox(Object date) {
    set(((LocalDate) date).toEpochDay());
  }
}
