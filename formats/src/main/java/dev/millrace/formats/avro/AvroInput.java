package dev.millrace.formats.avro;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DatumReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;

/** A table's file, as the Avro library takes it. */
final class AvroInput implements SeekableInput {
  private final FSDataInputStream in;
  private final long length;

  private AvroInput(FSDataInputStream in, long length) {
    this.in = in;
    this.length = length;
  }

  static <T> DataFileReader<T> open(Configuration conf, DataFile file, DatumReader<T> records)
      throws IOException {
    AvroInput input =
        new AvroInput(FileAccess.fileSystem(conf, file.path()).open(file.path()), file.length());
    try {
      DataFileReader<T> reader = new DataFileReader<>(input, records);
      if (reader.getSchema().getType() != Schema.Type.RECORD) {
        throw new IOException("it holds values of " + reader.getSchema() + " rather than records");
      }
      return reader;
    } catch (IOException | RuntimeException e) {
      input.close();
      throw e;
    }
  }

  static List<Column> columns(Configuration conf, DataFile file) throws IOException {
    List<Column> columns = new ArrayList<>();
    try (DataFileReader<Object> reader = open(conf, file, new GenericDatumReader<>())) {
      for (Schema.Field field : reader.getSchema().getFields()) {
        columns.add(new Column(field.name(), new FieldDecoder(field.schema(), null).type));
      }
    }
    return columns;
  }

  @Override
  public void seek(long position) throws IOException {
    in.seek(position);
  }

  @Override
  public long tell() throws IOException {
    return in.getPos();
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public int read(byte[] bytes, int offset, int count) throws IOException {
    return in.read(bytes, offset, count);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
