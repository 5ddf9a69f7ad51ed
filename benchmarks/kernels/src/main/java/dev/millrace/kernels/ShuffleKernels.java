package dev.millrace.kernels;

import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.shuffle.EncodedKey;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleWriter;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.sort.BlockMerger;
import dev.millrace.runtime.sort.BlockSource;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.sort.SortBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The shuffle's work on either side of Hadoop. */
public class ShuffleKernels extends Kernel {
  /** Small enough that the rows make about twenty runs to merge. */
  private static final String MERGED_RUNS_MEMORY = "2m";

  @Param({"join", "window", "sort"})
  public String use = "join";

  private final SortBuffer buffer = new SortBuffer();
  private final List<Map.Entry<EncodedKey, byte[]>> blocks = new ArrayList<>();
  private ShuffleKey key = Order.key(use);

  /** Fills a sort buffer, and writes the blocks that a reducer would get. */
  @Setup
  public void prepare() {
    key = Order.key(use);
    encodeRecords();
    Configuration conf = new Configuration(false);
    conf.set(TaskMemory.TASK_BYTES, MERGED_RUNS_MEMORY);
    TaskMemory memory = new TaskMemory();
    memory.configure(conf, () -> {});
    ShuffleWriter writer = Shuffle.BLOCKS.newWriter(conf, memory.newShare(), this::keepBlock);
    for (int index = 0; index < Order.COUNT; index++) {
      Order order = orders.get(index);
      writer.write(key.of(order), order);
    }
    writer.finish();
    blocks.sort(Map.Entry.comparingByKey());
  }

  private void keepBlock(EncodedKey first, BytesWritable block) {
    EncodedKey copy = new EncodedKey();
    copy.set(first.bytes(), 0, first.length(), 0);
    blocks.add(Map.entry(copy, block.copyBytes()));
  }

  /** Encodes and hashes keys. */
  @Benchmark
  public int encodeKeys() {
    int routes = 0;
    for (int index = 0; index < Order.COUNT; index++) {
      routes ^= key.of(orders.get(index)).route();
    }
    return routes;
  }

  /** Encodes keys and payloads into a sort buffer. */
  @Benchmark
  public void encodeRecords() {
    buffer.clear();
    for (int index = 0; index < Order.COUNT; index++) {
      Order order = orders.get(index);
      key.of(order).layout().writePayload(order, buffer.begin(key.bytes(), key.length()));
      buffer.finish();
    }
  }

  /** As {@link #encodeRecords}, and then reads them in order. */
  @Benchmark
  public long encodeAndSort() {
    encodeRecords();
    return sizeOf(buffer.sorted());
  }

  /** Merges blocks. */
  @Benchmark
  public long merge() {
    return sizeOf(merged());
  }

  /** As {@link #merge}, and then finds the groups and decodes their rows. */
  @Benchmark
  public long mergeAndDecode() {
    Sides sides = new Sides(key, new BitSet());
    sides.start(merged());
    long sum = 0;
    while (sides.nextGroup()) {
      for (Order order : sides.rowsOf(Order.class)) {
        sum += order.oid.get();
      }
    }
    return sum;
  }

  private RecordCursor merged() {
    Iterator<Map.Entry<EncodedKey, byte[]>> rest = blocks.iterator();
    BlockSource source =
        target -> {
          if (!rest.hasNext()) {
            return false;
          }
          byte[] block = rest.next().getValue();
          target.setLength(0);
          target.write(block, 0, block.length);
          return true;
        };
    return new BlockMerger(source, key.layout().isPartitioned() ? 0 : EncodedKey.ROUTE_BYTES);
  }

  private static long sizeOf(RecordCursor records) {
    long size = 0;
    for (RecordView record = records.next(); record != null; record = records.next()) {
      size += record.size();
    }
    return size;
  }
}
