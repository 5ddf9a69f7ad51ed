package dev.millrace.runtime.lookup;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.value.Value;

/** A reusable key to look up, encoded as the partition columns of a shuffle key are. */
public final class Probe {
  private final ByteSink content = new ByteSink();
  private boolean hasNull;

  /** Starts a new key. */
  public Probe clear() {
    content.setLength(0);
    hasNull = false;
    return this;
  }

  /** Adds the next column. */
  public Probe add(Value value) {
    hasNull |= value.isNull();
    value.writeKey(content, false, false);
    return this;
  }

  /** Adds the next columns. */
  public Probe addAll(Value[] values) {
    for (Value value : values) {
      add(value);
    }
    return this;
  }

  /** Whether any column is null, so that the key matches nothing. */
  public boolean hasNull() {
    return hasNull;
  }

  byte[] bytes() {
    return content.bytes();
  }

  int length() {
    return content.length();
  }

  long hash() {
    return Keys.hash(content.bytes(), 0, content.length());
  }
}
