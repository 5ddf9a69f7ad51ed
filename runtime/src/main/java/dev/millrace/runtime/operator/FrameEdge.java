package dev.millrace.runtime.operator;

import java.math.BigDecimal;

/** One end of a window frame. It only moves forward as the current row does. */
interface FrameEdge {
  /** For a start, the frame's first row; for an end, the position after its last. */
  long position();

  /** Starts a new pass over the partition. */
  default void rewind() {}

  static FrameEdge rows(WindowPartition<?> partition, long distance, boolean isEnd) {
    long step = Math.max(-(1L << 62), Math.min(1L << 62, distance)) + (isEnd ? 1 : 0);
    return () -> Math.max(0, Math.min(partition.rows.size(), partition.current + step));
  }

  static FrameEdge range(
      WindowPartition<?> partition, BigDecimal distance, boolean descending, boolean isEnd) {
    if (distance.signum() != 0) {
      return new RangeEdge(partition, distance, descending, isEnd);
    }
    return isEnd
        ? () -> partition.peers.endOf(partition.current)
        : () -> partition.peers.startOf(partition.current);
  }
}
