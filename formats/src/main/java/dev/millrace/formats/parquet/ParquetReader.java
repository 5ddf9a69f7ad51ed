package dev.millrace.formats.parquet;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.TypedReader;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns of the row groups that may hold wanted rows. */
final class ParquetReader extends TypedReader {
  private final List<Type> fields = new ArrayList<>();
  private final List<Value> values = new ArrayList<>();
  private @Nullable ParquetInput input;
  private @Nullable ParquetFileReader file;
  private BatchColumn[] eager = new BatchColumn[0];
  private BatchColumn[] deferred = new BatchColumn[0];
  private int nextGroup;
  private long rowsBeforeNextGroup;

  /** The row group that the columns are on. */
  private int loadedGroup;

  private long leftInGroup;
  private long wantedInGroup;
  private int batchRows;
  private int row;

  ParquetReader(Scan scan) {
    super(scan);
  }

  @Override
  protected void start(Slice slice) throws IOException {
    if (input == null || !input.file.path().equals(slice.file().path())) {
      input = new ParquetInput(scan.conf(), slice.file());
      loadedGroup = -1;
    }
    file = input.open();
    MessageType schema = file.getFileMetaData().getSchema();
    List<String> names = new ArrayList<>();
    schema.getFields().forEach(field -> names.add(field.getName()));
    fields.clear();
    values.clear();
    for (Scan.Target target : scan.targets()) {
      Type field = schema.getType(find(target, names));
      fields.add(field);
      values.add(bind(target, ParquetInput.typeOf(field, target.type())));
    }

    nextGroup = 0;
    rowsBeforeNextGroup = 0;
    wantedInGroup = 0;
    batchRows = 0;
  }

  @Override
  public boolean next() throws IOException {
    do {
      if (++row >= batchRows && !nextBatch()) {
        return false;
      }
    } while (!(read(eager) && convert()));
    return true;
  }

  @Override
  public void decodeRest() {
    read(deferred);
    super.decodeRest();
  }

  private boolean read(BatchColumn[] columns) {
    for (BatchColumn column : columns) {
      if (!column.read(row)) {
        column.value.setNull();
        reject(column.name, Stored.reason(column.type));
        return false;
      }
    }
    return true;
  }

  private boolean nextBatch() throws IOException {
    while (wantedInGroup == 0) {
      if (!nextGroup(Objects.requireNonNull(file))) {
        return false;
      }
    }
    batchRows = (int) Math.min(wantedInGroup, BatchColumn.BATCH_ROWS);
    List<BatchColumn> columns = new ArrayList<>(Arrays.asList(eager));
    Collections.addAll(columns, deferred);
    for (BatchColumn column : columns) {
      batchRows = Math.min(batchRows, column.available());
    }
    for (BatchColumn column : columns) {
      column.fill(batchRows);
    }
    wantedInGroup -= batchRows;
    leftInGroup -= batchRows;
    row = 0;
    return true;
  }

  private boolean nextGroup(ParquetFileReader reader) throws IOException {
    if (nextGroup == reader.getRowGroups().size()) {
      return false;
    }
    int number = nextGroup++;
    BlockMetaData group = reader.getRowGroups().get(number);
    rowsBeforeNextGroup += group.getRowCount();
    long wanted = RowGroups.rowsIn(group, slice());
    for (int index = 0; index < fields.size() && wanted > 0; index++) {
      wanted =
          RowGroups.mayMatch(group, fields.get(index), scan.targets().get(index), scan.bounds())
              ? wanted
              : 0;
    }
    // A group can be read only from its start, so its next sample goes on where the last stopped.

    if (wanted > 0 && !(slice().isSample() && number == loadedGroup)) {
      load(reader, number);
      loadedGroup = number;
      leftInGroup = group.getRowCount();
    }
    wantedInGroup = Math.min(wanted, leftInGroup);
    return true;
  }

  private void load(ParquetFileReader reader, int group) throws IOException {
    List<BatchColumn> now = new ArrayList<>();
    List<BatchColumn> later = new ArrayList<>();
    for (int index = 0; index < fields.size(); index++) {
      (scan.targets().get(index).isDeferred() ? later : now).add(column(reader, group, index));
    }
    eager = now.toArray(new BatchColumn[0]);
    deferred = later.toArray(new BatchColumn[0]);
  }

  private BatchColumn column(ParquetFileReader reader, int group, int index) throws IOException {
    Type field = fields.get(index);
    MessageType schema = new MessageType("row", field);
    if (!ParquetInput.isFlat(field)) {
      reader.setRequestedSchema(schema);
      return new NestedColumn(schema, reader.readRowGroup(group), values.get(index));
    }
    ChunkPages pages =
        new ChunkPages(
            Objects.requireNonNull(input),
            RowGroups.chunkOf(reader.getRowGroups().get(group), field));
    Leaf leaf = Leaf.of(field.asPrimitiveType(), scan.targets().get(index).type());
    return new FlatColumn(schema.getColumns().get(0), leaf, pages, values.get(index));
  }

  @Override
  protected long rowNumber() {
    return rowsBeforeNextGroup - leftInGroup - batchRows + row + 1;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
