package dev.millrace.formats.parquet;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A table's file, as the Parquet library takes it. */
final class ParquetInput implements InputFile {
  private final Configuration conf;
  private final DataFile file;

  private ParquetInput(Configuration conf, DataFile file) {
    this.conf = conf;
    this.file = file;
  }

  static ParquetFileReader open(Configuration conf, DataFile file) throws IOException {
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new Pages(conf))
            .withUseHadoopVectoredIo(false)
            .usePageChecksumVerification()
            .build();
    return ParquetFileReader.open(new ParquetInput(conf, file), options);
  }

  static List<Column> columns(Configuration conf, DataFile file) throws IOException {
    List<Column> columns = new ArrayList<>();
    try (ParquetFileReader reader = open(conf, file)) {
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
    return HadoopStreams.wrap(FileAccess.fileSystem(conf, file.path()).open(file.path()));
  }

  /** The library starts its messages with this, and ours have named the file by then. */
  @Override
  public String toString() {
    return "it";
  }
}
