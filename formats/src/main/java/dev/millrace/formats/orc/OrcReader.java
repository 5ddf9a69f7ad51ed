package dev.millrace.formats.orc;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.TypedReader;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns of the stripes that start in a slice, in the library's batches. */
final class OrcReader extends TypedReader {
  private final int[] positions;
  private final Value[] values;
  private final TypeDescription[] types;
  private final int[] eager;
  private final int[] deferred;
  private @Nullable Reader file;
  private @Nullable RecordReader records;
  private VectorizedRowBatch batch = new VectorizedRowBatch(0);
  private long rowsLeft;
  private long rowsBeforeBatch;
  private int row;

  OrcReader(Scan scan) {
    super(scan);
    List<Scan.Target> targets = scan.targets();
    positions = new int[targets.size()];
    values = new Value[targets.size()];
    types = new TypeDescription[targets.size()];
    eager =
        IntStream.range(0, targets.size())
            .filter(index -> !targets.get(index).isDeferred())
            .toArray();
    deferred =
        IntStream.range(0, targets.size())
            .filter(index -> targets.get(index).isDeferred())
            .toArray();
  }

  private static Reader openFile(Configuration conf, DataFile file) throws IOException {
    Reader reader =
        OrcFile.createReader(
            file.path(),
            OrcFile.readerOptions(conf)
                .filesystem(FileAccess.fileSystem(conf, file.path()))
                .maxLength(file.length())
                .useUTCTimestamp(true)
                .convertToProlepticGregorian(true));
    if (reader.getSchema().getCategory() != TypeDescription.Category.STRUCT) {
      reader.close();
      throw new IOException("it holds values of " + reader.getSchema() + " rather than rows");
    }
    return reader;
  }

  static List<Column> columns(Configuration conf, DataFile file) throws IOException {
    try (Reader reader = openFile(conf, file)) {
      TypeDescription schema = reader.getSchema();
      List<Column> columns = new ArrayList<>();
      for (TypeDescription field : schema.getChildren()) {
        columns.add(
            new Column(schema.getFieldNames().get(columns.size()), Vectors.typeOf(field, null)));
      }
      return columns;
    }
  }

  @Override
  protected void start(Slice slice) throws IOException {
    file = openFile(scan.conf(), slice.file());
    TypeDescription schema = file.getSchema();
    boolean[] included = new boolean[schema.getMaximumId() + 1];
    included[0] = true;
    PushDown pushDown = new PushDown();
    for (int index = 0; index < positions.length; index++) {
      Scan.Target target = scan.targets().get(index);
      positions[index] = find(target, schema.getFieldNames());
      types[index] = schema.getChildren().get(positions[index]);
      ColumnType stored = Vectors.typeOf(types[index], target.type());
      values[index] = bind(target, stored);
      Arrays.fill(included, types[index].getId(), types[index].getMaximumId() + 1, true);
      if (types[index].getCategory() == TypeDescription.Category.STRING
          || !stored.equals(ColumnType.STRING)) {
        pushDown.add(scan.bounds(), target, schema.getFieldNames().get(positions[index]), stored);
      }
    }
    Reader.Options options = file.options().include(included);
    batch = schema.createRowBatch();
    if (slice.isSample()) {
      startSample(file.rows(options), (double) file.getNumberOfRows() / slice.file().length());
      return;
    }
    SearchArgument limits = pushDown.build();
    if (limits != null) {
      options.searchArgument(limits, new String[0]);
    }
    records = file.rows(options.range(slice.start(), slice.length()));
    rowsLeft = Long.MAX_VALUE;
  }

  private void startSample(RecordReader all, double rowsPerByte) throws IOException {
    records = all;
    rowsLeft = (long) Math.ceil(slice().length() * rowsPerByte);
    if (rowsLeft > 0) {
      all.seekToRow((long) (slice().start() * rowsPerByte));
    }
  }

  @Override
  public boolean next() throws IOException {
    do {
      if (rowsLeft-- <= 0 || (++row >= batch.size && !nextBatch())) {
        return false;
      }
    } while (!(read(eager) && convert()));
    return true;
  }

  private boolean nextBatch() throws IOException {
    RecordReader reader = Objects.requireNonNull(records);
    rowsBeforeBatch = reader.getRowNumber();
    row = 0;
    return reader.nextBatch(batch);
  }

  @Override
  public void decodeRest() {
    read(deferred);
    super.decodeRest();
  }

  private boolean read(int[] indexes) {
    for (int index : indexes) {
      if (!Vectors.read(types[index], batch.cols[positions[index]], row, values[index])) {
        values[index].setNull();
        reject(scan.targets().get(index).name(), Stored.reason(Vectors.typeOf(types[index], null)));
        return false;
      }
    }
    return true;
  }

  @Override
  protected long rowNumber() {
    return rowsBeforeBatch + row + 1;
  }

  @Override
  public void close() throws IOException {
    try (Closeable unusedFile = file;
        Closeable unusedRecords = records) {
      file = null;
      records = null;
    }
  }
}
