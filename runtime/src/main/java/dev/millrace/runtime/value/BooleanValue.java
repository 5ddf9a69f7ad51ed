package dev.millrace.runtime.value;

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
  Object box() {
    return isTrue();
  }

  @Override
  void unbox(Object truth) {
    set(((Boolean) truth).booleanValue());
  }
}
