package dev.millrace.runtime.operator;

import dev.millrace.runtime.lookup.BloomBits;
import dev.millrace.runtime.lookup.Probe;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.task.SideData;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Tells which keys the other side of a join surely lacks. If the driver did not build the filter,
 * every key passes.
 */
public final class KeyFilter {
  private final Probe key = new Probe();
  private @Nullable BloomBits bits;

  /**
   * Creates a view of the job's filter of these rows' keys, which is opened when the task starts.
   */
  public KeyFilter(Task task, Class<? extends Row> rowType) {
    task.onStart(conf -> bits = SideData.filter(conf, rowType).orElse(null));
  }

  /** Whether the other side, which has no key, may have any row. */
  public boolean mightContain() {
    return bits == null || bits.mightContain(key.clear());
  }

  /** Whether the other side may have this key. */
  public boolean mightContain(Value only) {
    return bits == null || bits.mightContain(key.clear().add(only));
  }

  /** Whether the other side may have this key. */
  public boolean mightContain(Value first, Value second) {
    return bits == null || bits.mightContain(key.clear().add(first).add(second));
  }

  /** Whether the other side may have this key. */
  public boolean mightContain(Value first, Value second, Value third) {
    return bits == null || bits.mightContain(key.clear().add(first).add(second).add(third));
  }

  /** Whether the other side may have this key. */
  public boolean mightContain(Value... columns) {
    return bits == null || bits.mightContain(key.clear().addAll(columns));
  }
}
