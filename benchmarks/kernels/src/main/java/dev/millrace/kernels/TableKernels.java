package dev.millrace.kernels;

import dev.millrace.runtime.lookup.Probe;
import dev.millrace.runtime.lookup.RowTable;
import dev.millrace.runtime.lookup.RowTableBuilder;
import dev.millrace.runtime.operator.Combiner;
import dev.millrace.runtime.operator.TopRows;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.LongValue;
import org.apache.hadoop.conf.Configuration;
import org.openjdk.jmh.annotations.Benchmark;

/** What mappers do to shuffle less: look up, combine and cut. */
public class TableKernels extends Kernel {
  private final Configuration conf = new Configuration(false);
  private final RowTable table;
  private long rowsPassed;

  /** Builds a table with every order under its own number. */
  public TableKernels() {
    RowTableBuilder builder = new RowTableBuilder(Long.MAX_VALUE);
    ShuffleSink part = builder.newPart();
    ShuffleKey key = Order.key("join");
    for (int index = 0; index < Order.COUNT; index++) {
      Order order = orders.get(index);
      part.write(key.of(order), order);
    }
    part.finish();
    table = builder.build();
  }

  /** Finds and decodes a row of a broadcast table. */
  @Benchmark
  public long probe() {
    Order found = new Order();
    RowTable.Reader reader = table.newReader(found);
    Probe key = new Probe();
    long sum = 0;
    for (int index = 0; index < Order.COUNT; index++) {
      // A stride, since the table holds the rows in their own order.
      reader.read(reader.find(key.clear().add(orders.get(index * 4099 & (Order.COUNT - 1)).oid)));
      sum += found.dt.get();
    }
    return sum;
  }

  /** Sums by user. */
  @Benchmark
  public long combine() {
    Task task = new Task();
    Combiner<Order> totals = new Combiner<>(task, Order.key("grouping"), Order.class);
    start(task);
    for (int index = 0; index < Order.COUNT; index++) {
      totals.add(orders.get(index));
    }
    task.finish();
    return rowsPassed;
  }

  /** Keeps the hundred largest orders. */
  @Benchmark
  public long top() {
    Task task = new Task();
    TopRows top = new TopRows(task, Order.key("sort"), LongValue.of(100), false);
    start(task);
    for (int index = 0; index < Order.COUNT; index++) {
      Order order = orders.get(index);
      if (top.admits(order)) {
        top.add(order);
      }
    }
    task.finish();
    return rowsPassed;
  }

  private void start(Task task) {
    task.start(conf, (key, row) -> rowsPassed++, () -> {});
  }
}
