package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;

/** A {@code boolean}. */
public final class BooleanValue extends OrdinalValue {
  /** Returns true or false. */
  public static BooleanValue of(boolean truth) {
    BooleanValue result = new BooleanValue();
    result.set(truth);
    return result;
  }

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

  /** {@code and}: false if either is, else null if either is. */
  public BooleanValue and(BooleanValue other) {
    BooleanValue result = new BooleanValue();
    result.set(isTrue() && other.isTrue());
    result.isNull = (isNull || other.isNull) && !isFalse() && !other.isFalse();
    return result;
  }

  /** {@code or}: true if either is, else null if either is. */
  public BooleanValue or(BooleanValue other) {
    BooleanValue result = new BooleanValue();
    result.set(isTrue() || other.isTrue());
    result.isNull = (isNull || other.isNull) && result.value == 0;
    return result;
  }

  /** {@code not}. */
  public BooleanValue not() {
    BooleanValue result = of(isFalse());
    result.isNull = isNull;
    return result;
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
