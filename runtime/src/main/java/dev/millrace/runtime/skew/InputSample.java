package dev.millrace.runtime.skew;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.sort.RecordView;
import java.util.List;

/** The keys that one mapper wrote for a sample of its input, thinned evenly if they are many. */
public final class InputSample implements ShuffleSink {
  private static final int MOST_BYTES = 4 << 20;

  private final double scale;
  private final ByteSink payload = new ByteSink();
  private ByteSink records = new ByteSink();
  private long rows;
  private long bytes;
  private long stride = 1;

  /** Creates a sample of an input that is {@code scale} times as large as what is read of it. */
  public InputSample(double scale) {
    this.scale = scale;
  }

  @Override
  public void write(ShuffleKey key, Row row) {
    payload.setLength(0);
    key.layout().writePayload(row, payload);
    bytes += 2L + key.length() + payload.length();
    if (isKept(rows++)) {
      key.setRoute(0); // So that keys sort by their columns.
      int start = RecordView.begin(records, key.bytes(), 0, key.length());
      records.writeCount(key.groupLength());
      records.writeByte(key.layout().index());
      records.writeByte(key.layout().hasNullPartition(row) ? 1 : 0);
      Words.putLittle(records.reserve(Long.BYTES), records.length(), rows - 1);
      records.setLength(records.length() + Long.BYTES);
      RecordView.finish(records, start, key.length());
      if (records.length() > MOST_BYTES) {
        thin();
      }
    }
  }

  /** Scrambles the row's number, since every nth row could all be of one kind. */
  private boolean isKept(long row) {
    return Long.compareUnsigned(row * RangeRouting.GOLDEN, Long.divideUnsigned(-1L, stride)) <= 0;
  }

  private void thin() {
    stride *= 2;
    ByteSink kept = new ByteSink();
    RecordView record = new RecordView();
    for (int at = 0; at < records.length(); at = record.end()) {
      record.moveTo(records.bytes(), at);
      if (isKept(Words.little(record.bytes(), record.end() - Long.BYTES))) {
        record.appendTo(kept);
      }
    }
    records = kept;
  }

  /** The estimated size of all that the input's mappers will shuffle. */
  public long estimatedBytes() {
    return (long) (scale * (double) bytes);
  }

  void addKeysTo(List<SampledKey> keys) {
    RecordView record = new RecordView();
    for (int at = 0; at < records.length(); at = record.end()) {
      record.moveTo(records.bytes(), at);
      ByteSource facts = new ByteSource().reset(record.bytes(), record.keyEnd());
      int groupLength = facts.readCount();
      int side = facts.readByte();
      boolean hasNull = facts.readByte() == 1;
      keys.add(new SampledKey(record, groupLength, side, hasNull, scale * (double) stride));
    }
  }
}
