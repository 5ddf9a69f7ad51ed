package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.TypedReader;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.jspecify.annotations.Nullable;

/** Reads blocks of typed rows, passing over the columns not asked for, or else keys and values. */
final class SequenceReader extends TypedReader {
  private final Value[] values;
  private final int[] positions;
  private final ByteSource[] sources;
  private final ByteSource block = new ByteSource();
  private @Nullable Records records;
  private int[] starts = new int[0];
  private int rowsLeft;
  private long rowsInSlice;
  private long rowsBeforeSlice;

  SequenceReader(Scan scan) {
    super(scan);
    values = new Value[scan.targets().size()];
    positions = new int[values.length];
    sources = new ByteSource[values.length];
    Arrays.setAll(sources, unused -> new ByteSource());
  }

  @Override
  protected void start(Slice slice) throws IOException {
    records = new Records(scan.conf(), slice);
    List<Column> stored = SequenceFormat.columns(records);
    List<String> names = new ArrayList<>();
    stored.forEach(column -> names.add(column.name()));
    for (int index = 0; index < values.length; index++) {
      Scan.Target target = scan.targets().get(index);
      positions[index] = find(target, names);
      values[index] = bind(target, stored.get(positions[index]).type());
    }
    starts = new int[stored.size()];
    rowsLeft = 0;
    rowsInSlice = 0;
    rowsBeforeSlice = -1;
  }

  @Override
  public boolean next() throws IOException {
    do {
      if (rowsLeft == 0) {
        Records open = Objects.requireNonNull(records);
        if (open.blockColumns == null) {
          return nextPair(open);
        }
        if (!nextBlock(open)) {
          return false;
        }
      }
      rowsLeft--;
      for (int index = 0; index < values.length; index++) {
        values[index].read(sources[index]);
      }
    } while (!convert());
    return true;
  }

  private boolean nextBlock(Records open) throws IOException {
    if (!open.next()) {
      return false;
    }
    BytesWritable content = (BytesWritable) open.value;
    if (content.getBytes().length < content.getLength() + ByteSink.SLACK) {
      content.setCapacity(content.getLength() + ByteSink.SLACK);
    }
    block.reset(content.getBytes(), 0);
    for (int column = 0; column < starts.length; column++) {
      int length = block.readCount();
      starts[column] = block.position();
      block.skip(length);
    }
    rowsLeft = rowsIn(open);
    if (block.position() != content.getLength() || rowsLeft <= 0) {
      throw new IOException("a block of rows is damaged");
    }
    for (int index = 0; index < sources.length; index++) {
      sources[index].reset(content.getBytes(), starts[positions[index]]);
    }
    rowsInSlice += rowsLeft;
    return true;
  }

  private static int rowsIn(Records records) {
    return records.blockColumns == null ? 1 : ((IntWritable) records.key).get();
  }

  private boolean nextPair(Records open) throws IOException {
    while (open.next()) {
      rowsInSlice++;
      if (readPair(open) && convert()) {
        return true;
      }
    }
    return false;
  }

  private boolean readPair(Records open) {
    for (int index = 0; index < values.length; index++) {
      if (!Writables.read(positions[index] == 0 ? open.key : open.value, values[index])) {
        reject(scan.targets().get(index).name(), "the bytes are not valid UTF-8");
        return false;
      }
    }
    return true;
  }

  @Override
  protected long rowNumber() throws IOException {
    if (rowsBeforeSlice < 0) {
      rowsBeforeSlice = 0;
      try (Records earlier =
          new Records(scan.conf(), new Slice(slice().file(), 0, slice().start(), Slice.Kind.CUT))) {
        while (earlier.next()) {
          rowsBeforeSlice += rowsIn(earlier);
        }
      }
    }
    return rowsBeforeSlice + rowsInSlice - rowsLeft;
  }

  @Override
  public void close() throws IOException {
    if (records != null) {
      records.close();
      records = null;
    }
  }
}
