package dev.millrace.formats.parquet;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A table's file, as the Parquet library takes it. It may be opened again for another slice. */
final class ParquetInput implements InputFile {
  private static final int LOCAL_BUFFER_BYTES = 1 << 13;
  private static final int REMOTE_BUFFER_BYTES = 1 << 20;

  final DataFile file;
  final CodecFactory codecs;
  private final Configuration conf;
  private @Nullable FSDataInputStream stream;
  private @Nullable ParquetMetadata footer;

  ParquetInput(Configuration conf, DataFile file) {
    this.conf = conf;
    this.file = file;
    this.codecs =
        new CodecFactory(conf, 0) {
          /** Pages outlast the closing of their file, so no other thread may get these codecs. */
          @Override
          public void release() {}
        };
  }

  ParquetFileReader open() throws IOException {
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(codecs)
            .withUseHadoopVectoredIo(false)
            .usePageChecksumVerification()
            .build();
    ParquetFileReader reader =
        footer == null
            ? ParquetFileReader.open(this, options)
            : ParquetFileReader.open(this, footer, options, newStream());
    footer = reader.getFooter();
    return reader;
  }

  /** Returns the bytes from an offset on, which can be read whenever the file is open. */
  InputStream bytesFrom(long offset, long expected) {
    InputStream bytes =
        new InputStream() {
          private long position = offset;

          @Override
          public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
          }

          @Override
          public int read(byte[] target, int from, int length) throws IOException {
            int count = Objects.requireNonNull(stream).read(position, target, from, length);
            position += Math.max(0, count);
            return count;
          }
        };
    int most = FileAccess.isLocal(file.path()) ? LOCAL_BUFFER_BYTES : REMOTE_BUFFER_BYTES;
    return new BufferedInputStream(bytes, (int) Math.max(1, Math.min(expected, most)));
  }

  List<Column> columns() throws IOException {
    List<Column> columns = new ArrayList<>();
    try (ParquetFileReader reader = open()) {
      for (Type field : reader.getFileMetaData().getSchema().getFields()) {
        columns.add(new Column(field.getName(), typeOf(field, null)));
      }
    }
    return columns;
  }

  static boolean isFlat(Type field) {
    return field.isPrimitive() && !field.isRepetition(Type.Repetition.REPEATED);
  }

  static ColumnType typeOf(Type field, @Nullable ColumnType declared) {
    return isFlat(field) ? Leaf.of(field.asPrimitiveType(), declared).type : ColumnType.STRING;
  }

  @Override
  public long getLength() {
    return file.length();
  }

  @Override
  public SeekableInputStream newStream() throws IOException {
    stream = FileAccess.fileSystem(conf, file.path()).open(file.path());
    return HadoopStreams.wrap(stream);
  }

  /** The library starts its messages with this, and ours have named the file by then. */
  @Override
  public String toString() {
    return "it";
  }
}
