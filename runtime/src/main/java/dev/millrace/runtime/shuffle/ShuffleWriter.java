package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.LongValue;
import java.util.function.BiConsumer;
import org.apache.hadoop.io.BytesWritable;

/** Hands a mapper's records to Hadoop's shuffle, and counts them. */
public abstract class ShuffleWriter implements ShuffleSink {
  private final BiConsumer<EncodedKey, BytesWritable> hadoop;
  private long rows;
  private long bytes;

  ShuffleWriter(BiConsumer<EncodedKey, BytesWritable> hadoop) {
    this.hadoop = hadoop;
  }

  /** Starts a record, whose payload is then written to the returned sink until {@link #end}. */
  abstract ByteSink begin(EncodedKey key);

  abstract void end(EncodedKey key);

  @Override
  public final void write(ShuffleKey key, Row row) {
    key.layout().writePayload(row, begin(key));
    end(key);
    rows++;
  }

  /**
   * Sends the totals of {@code count} earlier rows ahead of a side's rows in the key's group.
   *
   * @see Sides#carried
   */
  public final void writeCarried(EncodedKey group, SideLayout side, long count, Row totals) {
    group.content.setLength(group.groupLength);
    group.content.writeByte(side.tag() - 1);
    LongValue earlier = new LongValue();
    earlier.set(count);
    ByteSink payload = begin(group);
    earlier.write(payload);
    totals.write(payload);
    end(group);
    rows++;
  }

  final void emit(EncodedKey key, ByteSink value) {
    bytes += key.length() + value.length();
    hadoop.accept(key, new BytesWritable(value.bytes(), value.length()));
  }

  /** The number of rows written. */
  public final long rows() {
    return rows;
  }

  /** The size of what Hadoop has been given. */
  public final long bytes() {
    return bytes;
  }
}
