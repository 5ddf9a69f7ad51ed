package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.sort.SortBuffer;
import java.util.function.BiConsumer;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * Sorts rows in a buffer, cuts them into blocks that each go to one reducer, and hands Hadoop each
 * block under the key of its first row.
 */
final class BlockWriter extends ShuffleWriter {
  // Larger buffers make fewer runs to merge, but are slower to sort.
  private static final int LARGEST_BUFFER = 30 << 20;

  private final SortBuffer buffer = new SortBuffer();
  private final ByteSink block = new ByteSink();
  private final EncodedKey firstKey = new EncodedKey();
  private final int bufferLimit;
  private final BlockAllowance allowance;
  private final int reducers;

  BlockWriter(
      BiConsumer<EncodedKey, BytesWritable> hadoop,
      int memory,
      BlockAllowance allowance,
      int reducers) {
    super(hadoop);
    bufferLimit = Math.min(LARGEST_BUFFER, memory / 2);
    this.allowance = allowance;
    this.reducers = reducers;
  }

  @Override
  ByteSink begin(EncodedKey key) {
    return buffer.begin(key.bytes(), key.length());
  }

  @Override
  void end(EncodedKey key) {
    buffer.finish();
    if (buffer.heldBytes() >= bufferLimit) {
      writeRun(allowance.blockSizeForRun());
    }
  }

  @Override
  public void finish() {
    writeRun(allowance.blockSizeForLastRun());
  }

  private void writeRun(int blockSize) {
    RecordCursor sorted = buffer.sorted();
    RecordView record = sorted.next();
    while (record != null) {
      record = writeBlock(record, sorted, blockSize);
    }
    buffer.clear();
  }

  /** Returns the first record that the block did not take. */
  private @Nullable RecordView writeBlock(RecordView first, RecordCursor rest, int blockSize) {
    firstKey.set(first.bytes(), first.keyStart(), first.keyLength(), 0);
    int reducer = reducerOf(first);
    block.setLength(0);
    RecordView record = first;
    do {
      record.appendTo(block);
      record = rest.next();
    } while (record != null
        && block.length() + record.size() <= blockSize
        && reducerOf(record) == reducer);
    emit(firstKey, block);
    return record;
  }

  private int reducerOf(RecordView record) {
    return Routes.reducerOf(Routes.at(record.bytes(), record.keyStart()), reducers);
  }
}
