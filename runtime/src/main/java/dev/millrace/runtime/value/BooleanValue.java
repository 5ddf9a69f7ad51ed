package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;

/** A {@code boolean}. */
public final class BooleanValue extends OrdinalValue {
  /** Takes a truth value. */
  public void set(boolean truth) {
    set(truth ? 1 : 0);
  }

  /** Whether this is true, rather than false or null. */
  public boolean isTrue() {
    return !isNull && value != 0;
  }

  /** Whether this is false, rather than true or null. */
  public boolean isFalse() {
    return !isNull && value == 0;
  }

  @Override
  public boolean parse(byte[] bytes, int from, int to, ColumnType type) {
    int first = Ascii.trimStart(bytes, from, to);
    int end = Ascii.trimEnd(bytes, first, to);
    set(Ascii.spells(bytes, first, end, "true"));
    return isTrue() || Ascii.spells(bytes, first, end, "false");
  }

  @Override
  public void format(ByteSink out) {
    Ascii.write(out, isTrue() ? "true" : "false");
  }

  @Override
  Object box() {
    return isTrue();
  }

  @Override
  void unbox(Object truth) {
    set(((Boolean) truth).booleanValue());
  }
}
