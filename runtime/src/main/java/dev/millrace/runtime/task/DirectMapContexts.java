package dev.millrace.runtime.task;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;

/** Supplies mappers' contexts that offer only the settings and {@code write}, at no cost a row. */
final class DirectMapContexts<I, K> extends WrappedMapper<NullWritable, I, K, Row> {
  Context create(Configuration conf, ShuffleSink shuffle, TaskOutputs outputs) {
    return new Context(null) {
      @Override
      public void write(K key, Row row) throws IOException {
        if (key instanceof ShuffleKey) {
          shuffle.write((ShuffleKey) key, row);
        } else {
          outputs.write(row);
        }
      }

      @Override
      public Configuration getConfiguration() {
        return conf;
      }
    };
  }
}
