package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.sort.BlockMerger;
import dev.millrace.runtime.sort.BlockSource;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The two ways in which records pass through Hadoop's shuffle. */
public enum Shuffle {
  /** Mappers sort rows and reducers merge them; Hadoop sorts and moves whole blocks. */
  BLOCKS {
    @Override
    public ShuffleWriter newWriter(
        Configuration conf, TaskMemory.Share memory, BiConsumer<EncodedKey, BytesWritable> hadoop) {
      long mergeBytes = conf.getLongBytes(MERGE_BYTES, Runtime.getRuntime().maxMemory() / 8);
      BlockAllowance allowance =
          new BlockAllowance(mergeBytes, conf.getInt(MRJobConfig.NUM_MAPS, 1));
      return new BlockWriter(
          hadoop, memory.bytes(), allowance, conf.getInt(MRJobConfig.NUM_REDUCES, 1));
    }

    @Override
    public RecordCursor newReader(ShuffleKey key, Received received) {
      BlockSource blocks =
          block -> {
            block.setLength(0);
            if (!received.next()) {
              return false;
            }
            block.write(received.value().getBytes(), 0, received.value().getLength());
            return true;
          };
      boolean hasOneRoute = key.layouts().size() == 1 && !key.layout().isPartitioned();
      return new BlockMerger(blocks, hasOneRoute ? EncodedKey.ROUTE_BYTES : 0);
    }
  },

  /** Hadoop sorts, moves and merges each row by itself. */
  ROWS {
    @Override
    public ShuffleWriter newWriter(
        Configuration conf, TaskMemory.Share memory, BiConsumer<EncodedKey, BytesWritable> hadoop) {
      ByteSink payload = new ByteSink();
      EncodedKey plain = new EncodedKey(); // Hadoop takes no subclass of the class it was told.
      return new ShuffleWriter(hadoop) {
        @Override
        ByteSink begin(EncodedKey key) {
          payload.setLength(0);
          return payload;
        }

        @Override
        void end(EncodedKey key) {
          plain.set(key.bytes(), 0, key.length(), key.groupLength());
          emit(plain, payload);
        }
      };
    }

    @Override
    public RecordCursor newReader(ShuffleKey key, Received received) {
      ByteSink bytes = new ByteSink();
      RecordView record = new RecordView();
      return () -> {
        if (!received.next()) {
          return null;
        }
        bytes.setLength(0);
        RecordView.begin(bytes, received.key().bytes(), 0, received.key().length());
        bytes.write(received.value().getBytes(), 0, received.value().getLength());
        RecordView.finish(bytes, 0, received.key().length());
        record.moveTo(bytes.bytes(), 0);
        return record;
      };
    }
  };

  /** The setting that chooses {@code blocks} or {@code rows}. */
  public static final String SETTING = "millrace.shuffle";

  /** The setting for the bytes of open blocks that one reducer may hold. */
  public static final String MERGE_BYTES = "millrace.shuffle.mergeBytes";

  /** The keys and values that Hadoop gives a reducer. */
  public interface Received {
    /** Moves to the next pair, or returns false from the end on. */
    boolean next();

    /** The current key. */
    EncodedKey key();

    /** The current value. */
    BytesWritable value();
  }

  /** The shuffle that the settings ask for. */
  public static Shuffle of(Configuration conf) {
    String name = conf.getTrimmed(SETTING, "blocks");
    for (Shuffle shuffle : values()) {
      if (shuffle.name().equalsIgnoreCase(name)) {
        return shuffle;
      }
    }
    throw new MillraceException(SETTING + " must be blocks or rows, not '" + name + "'");
  }

  /** Sets a job's map output classes, partitioner and comparators. */
  public void configure(Job job) {
    job.setMapOutputKeyClass(EncodedKey.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setPartitionerClass(RoutePartitioner.class);
    job.setSortComparatorClass(EncodedKey.SortComparator.class);
    job.setGroupingComparatorClass(EncodedKey.GroupingComparator.class);
  }

  /** Returns a mapper's writer, which passes keys and values to {@code hadoop}. */
  public abstract ShuffleWriter newWriter(
      Configuration conf, TaskMemory.Share memory, BiConsumer<EncodedKey, BytesWritable> hadoop);

  /** Returns a reducer's records, in order. */
  public abstract RecordCursor newReader(ShuffleKey key, Received received);
}
