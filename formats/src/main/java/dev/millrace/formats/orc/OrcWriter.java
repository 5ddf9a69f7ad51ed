package dev.millrace.formats.orc;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DateColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.MemoryManagerImpl;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.writer.WriterEncryptionVariant;

/** Writes an ORC file, with zlib unless another compression is asked for. */
final class OrcWriter implements RowWriter {
  private static final long FLUSH_STRING_BYTES = 1 << 20;

  private final List<Column> columns;
  private final Writer writer;
  private final VectorizedRowBatch batch;
  private long stringBytes;

  OrcWriter(Configuration conf, Layout layout, List<Column> columns, OutputStream out)
      throws IOException {
    this.columns = columns;
    TypeDescription schema = TypeDescription.createStruct();
    columns.forEach(column -> schema.addField(column.name(), typeOf(column.type())));
    String codec = layout.option("compression", "zlib").toUpperCase(Locale.ROOT);
    OrcFile.WriterOptions options =
        OrcFile.writerOptions(conf)
            .setSchema(schema)
            .compress(codec.equals("GZIP") ? CompressionKind.ZLIB : CompressionKind.valueOf(codec))
            .stripeSize(conf.getLong(OrcConf.STRIPE_SIZE.getAttribute(), Stored.groupBytes(layout)))
            .memory(new MemoryManagerImpl(Long.MAX_VALUE)) // The shared one knows writers by path.
            .blockPadding(false)
            .useUTCTimestamp(true)
            .setProlepticGregorian(true);
    options.physicalWriter(
        new PhysicalFsWriter(
            new FSDataOutputStream(out, null), options, new WriterEncryptionVariant[0]));
    writer = OrcFile.createWriter(new Path("file:///stream"), options);
    batch = schema.createRowBatch();
    batch.reset();
    for (ColumnVector vector : batch.cols) { // Else days before 1582 are taken for Julian ones.
      if (vector instanceof DateColumnVector) {
        ((DateColumnVector) vector).changeCalendar(true, false);
      } else if (vector instanceof TimestampColumnVector) {
        ((TimestampColumnVector) vector).changeCalendar(true, false);
      }
    }
  }

  private static TypeDescription typeOf(ColumnType type) {
    return TypeDescription.fromString(
        type.kind() == ColumnType.Kind.LONG ? "bigint" : type.toString());
  }

  @Override
  public void write(Row row) throws IOException {
    int at = batch.size;
    for (int index = 0; index < batch.numCols; index++) {
      set(index, at, row.value(index));
    }
    if (++batch.size == batch.getMaxSize() || stringBytes > FLUSH_STRING_BYTES) {
      flush();
    }
  }

  private void set(int column, int row, Value value) {
    ColumnVector vector = batch.cols[column];
    if (value.isNull()) {
      vector.noNulls = false;
      vector.isNull[row] = true;
    } else if (value instanceof StringValue) {
      StringValue text = (StringValue) value;
      ((BytesColumnVector) vector).setVal(row, text.bytes(), text.offset(), text.length());
      stringBytes += text.length();
    } else if (value instanceof DoubleValue) {
      ((DoubleColumnVector) vector).vector[row] = ((DoubleValue) value).get();
    } else if (value instanceof DecimalValue) {
      DecimalValue number = (DecimalValue) value;
      if (number.isWide() || number.unscaled() == Long.MIN_VALUE) {
        ((DecimalColumnVector) vector).vector[row].set(HiveDecimal.create(number.toBigDecimal()));
      } else {
        ((DecimalColumnVector) vector)
            .vector[row].setFromLongAndScale(number.unscaled(), number.scale());
      }
    } else if (value instanceof TimestampValue) {
      setTimestamp(column, row, (TimestampValue) value);
    } else {
      ((LongColumnVector) vector).vector[row] = ((OrdinalValue) value).get();
    }
  }

  private void setTimestamp(int column, int row, TimestampValue time) {
    long micros = time.get();
    if (micros < 0 && micros >= 1000 - TimestampValue.SECOND) {
      throw new MillraceException(
          "column "
              + columns.get(column).name()
              + ": ORC would read "
              + Stored.text(time)
              + " back a second late, as it does any fraction of the last second of 1969; write parquet, or cast the column to a string");
    }
    TimestampColumnVector vector = (TimestampColumnVector) batch.cols[column];
    vector.time[row] = Math.floorDiv(micros, 1000);
    vector.nanos[row] = (int) Math.floorMod(micros, TimestampValue.SECOND) * 1000;
  }

  private void flush() throws IOException {
    writer.addRowBatch(batch);
    batch.reset();
    stringBytes = 0;
  }

  @Override
  public void close() throws IOException {
    try (Closeable unused = writer) {
      flush();
    }
  }
}
