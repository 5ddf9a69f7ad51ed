package dev.millrace.runtime.skew;

import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import java.io.Serializable;
import java.util.BitSet;

/**
 * Routes that differ from plain hashing. It is planned once, and shipped to all of a job's tasks.
 */
public interface Routing extends Serializable {
  /**
   * Returns a mapper's router, which finishes {@code out} when it is finished itself.
   *
   * @param seed the split's position; a row's route depends on that and on the rows before it alone
   */
  ShuffleSink newRouter(ShuffleWriter out, int seed);

  /** The sides that each mode copies, as {@link Sides} takes them. */
  default BitSet copies() {
    return new BitSet();
  }
}
