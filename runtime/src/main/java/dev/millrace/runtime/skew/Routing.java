package dev.millrace.runtime.skew;

import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import java.io.Serializable;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Routes that differ from plain hashing. It is planned once, and shipped to all of a job's tasks.
 */
public interface Routing extends Serializable {
  /**
   * Returns a mapper's router, which finishes {@code out} when it is finished itself.
   *
   * @param seed the split's position; a row's route depends on that and on the rows before it alone
   * @param onMatch is given, at the end, those of {@link #promisedMatches} that the mapper had
   */
  ShuffleSink newRouter(ShuffleWriter out, int seed, IntConsumer onMatch);

  /**
   * Numbers that each stand for a key and a side which must have a row, or the copies are unsafe.
   */
  default BitSet promisedMatches() {
    return new BitSet();
  }

  /** The sides that each mode copies, as {@link Sides} takes them. */
  default BitSet copies() {
    return new BitSet();
  }
}
