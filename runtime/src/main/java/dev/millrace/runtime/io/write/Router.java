package dev.millrace.runtime.io.write;

import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Passes each row to the writers of its class. */
final class Router implements RowWriter {
  private final Map<String, List<RowWriter>> byName = new HashMap<>();
  private final Map<Class<?>, RowWriter[]> byClass = new HashMap<>();
  private Class<?> lastClass = Void.class;
  private RowWriter[] lastWriters = new RowWriter[0];

  void add(String rowType, RowWriter writer) {
    byName.computeIfAbsent(rowType, unused -> new ArrayList<>()).add(writer);
  }

  @Override
  public void write(Row row) throws IOException {
    if (row.getClass() != lastClass) {
      lastWriters = byClass.computeIfAbsent(row.getClass(), this::writersOf);
      lastClass = row.getClass();
    }
    for (RowWriter writer : lastWriters) {
      writer.write(row);
    }
  }

  private RowWriter[] writersOf(Class<?> rowType) {
    List<RowWriter> writers = byName.get(rowType.getName());
    if (writers == null) {
      throw new IllegalStateException("the job has no sink for " + rowType);
    }
    return writers.toArray(new RowWriter[0]);
  }

  @Override
  public void close() throws IOException {
    List<RowWriter> all = new ArrayList<>();
    byName.values().forEach(all::addAll);
    byName.clear();
    Parts.closeAll(all);
  }
}
