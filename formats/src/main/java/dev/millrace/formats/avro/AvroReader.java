package dev.millrace.formats.avro;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.TypedReader;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DatumReader;
import org.apache.avro.io.Decoder;
import org.jspecify.annotations.Nullable;

/** Reads the blocks that follow a slice's sync marks, skipping the fields that are not wanted. */
final class AvroReader extends TypedReader {
  /** A wanted field. */
  private static final class Wanted {
    final String name;
    final FieldDecoder decoder;
    final Value value;

    Wanted(String name, FieldDecoder decoder, Value value) {
      this.name = name;
      this.decoder = decoder;
      this.value = value;
    }
  }

  /** Decodes a record into the wanted values, and gives the first that does not fit, if any. */
  private final class Records implements DatumReader<@Nullable Wanted> {
    @Override
    public void setSchema(Schema schema) {}

    @Override
    public @Nullable Wanted read(@Nullable Wanted reuse, Decoder in) throws IOException {
      Wanted misfit = null;
      for (int position = 0; position < wanted.length; position++) {
        Wanted field = wanted[position];
        if (field == null) {
          GenericDatumReader.skip(fields.get(position).schema(), in);
        } else if (!field.decoder.read(in, field.value) && misfit == null) {
          misfit = field;
        }
      }
      return misfit;
    }
  }

  private @Nullable DataFileReader<@Nullable Wanted> file;
  private List<Schema.Field> fields = List.of();
  private @Nullable Wanted[] wanted = new Wanted[0];
  private long firstBlock;
  private long rowsInSlice;
  private long rowsBeforeSlice;

  AvroReader(Scan scan) {
    super(scan);
  }

  @Override
  protected void start(Slice slice) throws IOException {
    file = AvroInput.open(scan.conf(), slice.file(), new Records());
    fields = file.getSchema().getFields();
    wanted = new Wanted[fields.size()];
    List<String> names = fields.stream().map(Schema.Field::name).collect(Collectors.toList());
    for (Scan.Target target : scan.targets()) {
      int position = find(target, names);
      FieldDecoder decoder = new FieldDecoder(fields.get(position).schema(), target.type());
      wanted[position] = new Wanted(target.name(), decoder, bind(target, decoder.type));
    }
    file.sync(slice.start());
    firstBlock = file.previousSync();
    rowsInSlice = 0;
    rowsBeforeSlice = -1;
  }

  @Override
  public boolean next() throws IOException {
    DataFileReader<@Nullable Wanted> reader = Objects.requireNonNull(file);
    while (!reader.pastSync(slice().end())) {
      if (!reader.hasNext()) { // The library takes half a block for the end of the file.
        throw new IOException("it is cut short");
      }
      Wanted misfit = reader.next(null);
      rowsInSlice++;
      if (misfit != null) {
        reject(misfit.name, Stored.reason(misfit.decoder.type));
      } else if (convert()) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected long rowNumber() throws IOException {
    if (rowsBeforeSlice < 0) {
      rowsBeforeSlice = 0;
      try (DataFileReader<Object> earlier =
          AvroInput.open(scan.conf(), slice().file(), new GenericDatumReader<>())) {
        while (earlier.previousSync() < firstBlock && earlier.hasNext()) {
          earlier.next();
          rowsBeforeSlice++;
        }
      }
    }
    return rowsBeforeSlice + rowsInSlice;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
