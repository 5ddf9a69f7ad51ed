package dev.millrace.testkit;

import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.task.RowMapper;
import dev.millrace.runtime.task.SideData;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.jspecify.annotations.Nullable;

/**
 * Drives one generated mapper, once, with MRUnit.
 *
 * @param <I> the class of the rows that it reads
 */
public final class MapperFixture<I extends Row> {
  private final RowMapper<I, ?> mapper;
  private final MapDriver<NullWritable, I, ?, Row> driver;
  private final List<Consumer<SideData>> tables = new ArrayList<>();

  private MapperFixture(RowMapper<I, ?> mapper) {
    this.mapper = mapper;
    this.driver = MapDriver.newMapDriver(mapper);
  }

  /** Starts a test of a new instance of a mapper. */
  public static <I extends Row> MapperFixture<I> of(RowMapper<I, ?> mapper) {
    return new MapperFixture<>(mapper);
  }

  /** Sets a parameter. Defaults belong to the driver, so each one that is read must be set. */
  public MapperFixture<I> param(String name, Value value) {
    Task.setParameter(driver.getConfiguration(), name, value);
    return this;
  }

  /** Supplies a broadcast table, keyed as the mapper that would build it does. */
  public <R extends Row> MapperFixture<I> broadcast(Class<R> type, ShuffleKey key, String csv) {
    tables.add(sideData -> sideData.putTable(type, key, Csv.read(type, csv)));
    return this;
  }

  /** Maps these rows, whose header must name every column that the mapper reads. */
  public WrittenRows run(String csv) {
    for (List<@Nullable Object> values : Csv.read(mapper.newRow().columns(), csv)) {
      I row = mapper.newRow();
      IntStream.range(0, row.size()).forEach(i -> row.value(i).setObject(values.get(i)));
      driver.addInput(NullWritable.get(), row);
    }
    try (SideData sideData = SideData.open(driver.getConfiguration())) {
      tables.forEach(table -> table.accept(sideData));
      return new WrittenRows(driver.run());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
