package dev.millrace.runtime.task;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;

/** Supplies reducers' contexts that offer only the settings and {@code write}, at no cost a row. */
final class DirectReduceContexts extends WrappedReducer<ShuffleKey, Row, NullWritable, Row> {
  Context create(Configuration conf, TaskOutputs outputs) {
    return new Context(null) {
      @Override
      public void write(NullWritable unused, Row row) throws IOException {
        outputs.write(row);
      }

      @Override
      public Configuration getConfiguration() {
        return conf;
      }
    };
  }
}
