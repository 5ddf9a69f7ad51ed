package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;

/** A value that is held, ordered and stored as one long. */
public abstract class OrdinalValue extends Value {
  long value;

  OrdinalValue() {}

  /** The number itself, 0 or 1, or the days or microseconds since 1970. Meaningless when null. */
  public final long get() {
    return value;
  }

  /** Takes what {@link #get} gives. */
  public final void set(long value) {
    this.value = value;
    isNull = false;
  }

  @Override
  public final void set(Value other) {
    value = ((OrdinalValue) other).value;
    isNull = other.isNull;
  }

  @Override
  public final int compare(Value other) {
    return Long.compare(value, ((OrdinalValue) other).value);
  }

  @Override
  public final boolean eq(Value other) {
    return value == ((OrdinalValue) other).value && !isNull && !other.isNull;
  }

  @Override
  public final long fingerprint() {
    return Fingerprints.mix(value);
  }

  @Override
  final void encode(ByteSink out, long flip) {
    IntegerKeys.write(out, value ^ flip);
  }

  @Override
  final void decode(ByteSource in, long flip) {
    value = IntegerKeys.read(in) ^ flip;
  }
}
