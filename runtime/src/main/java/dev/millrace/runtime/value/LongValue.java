package dev.millrace.runtime.value;

/** An {@code int} or a {@code long}. */
public final class LongValue extends OrdinalValue {
  @Override
  Object box() {
    return value;
  }

  @Override
  void unbox(Object number) {
    set(((Number) number).longValue());
  }
}
