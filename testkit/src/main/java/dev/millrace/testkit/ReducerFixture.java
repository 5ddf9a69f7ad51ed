package dev.millrace.testkit;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.task.RowReducer;
import dev.millrace.runtime.task.SideData;
import dev.millrace.runtime.task.TaggedRow;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;

/** Drives one generated reducer, once, with MRUnit. Rows reach it in the order of its key. */
public final class ReducerFixture {
  private final ReduceDriver<ShuffleKey, Row, NullWritable, Row> driver;
  private final Class<? extends ShuffleKey> keyType;
  private final List<Row> rows = new ArrayList<>();
  private final List<Consumer<SideData>> tables = new ArrayList<>();

  private ReducerFixture(RowReducer reducer, Class<? extends ShuffleKey> keyType) {
    this.driver = ReduceDriver.newReduceDriver(reducer);
    this.keyType = keyType;
  }

  /** Starts a test of a new instance of a reducer, with its job's key. */
  public static ReducerFixture of(RowReducer reducer, ShuffleKey key) {
    return new ReducerFixture(reducer, key.getClass());
  }

  /** Sets a parameter. Defaults belong to the driver, so each one that is read must be set. */
  public ReducerFixture param(String name, Value value) {
    Task.setParameter(driver.getConfiguration(), name, value);
    return this;
  }

  /** Supplies a broadcast table, keyed as the mapper that would build it does. */
  public <R extends Row> ReducerFixture broadcast(Class<R> type, ShuffleKey key, String csv) {
    tables.add(sideData -> sideData.putTable(type, key, Csv.read(type, csv)));
    return this;
  }

  /** Adds rows that mappers sent, in any order. */
  public ReducerFixture input(Class<? extends Row> type, String csv) {
    rows.addAll(Csv.read(type, csv));
    return this;
  }

  /** Reduces all the rows. */
  public WrittenRows run() {
    rows.stream()
        .map(row -> Map.entry(ShuffleKey.create(keyType).of(row), row))
        .sorted((a, b) -> a.getKey().compareTo(b.getKey()))
        .forEach(keyed -> driver.addInput(keyed.getKey(), TaggedRow.all(keyed.getValue())));
    try (SideData sideData = SideData.open(driver.getConfiguration())) {
      tables.forEach(table -> table.accept(sideData));
      return new WrittenRows(driver.run());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
