package dev.millrace.runtime.value;

import java.time.LocalDate;

/** A {@code date}, as days since 1970-01-01 in the proleptic Gregorian calendar. */
public final class DateValue extends OrdinalValue {
  @Override
  Object box() {
    return LocalDate.ofEpochDay(value);
  }

  @Override
  void unbox(Object date) {
    set(((LocalDate) date).toEpochDay());
  }
}
