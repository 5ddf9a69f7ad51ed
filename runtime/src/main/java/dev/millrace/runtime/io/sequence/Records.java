package dev.millrace.runtime.io.sequence;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.row.Column;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The records of a slice of a SequenceFile: from its first sync mark to the first one behind it.
 */
final class Records implements Closeable {
  final Writable key;
  final Writable value;

  /** The columns of Millrace's own rows, or null if the records are another program's. */
  final @Nullable List<Column> blockColumns;

  private final SequenceFile.Reader reader;
  private final long end;
  private boolean hasMore;

  Records(Configuration conf, Slice slice) throws IOException {
    DataFile file = slice.file();
    Configuration settings = SequenceFormat.writablesOnly();
    FSDataInputStream in = FileAccess.fileSystem(conf, file.path()).open(file.path());
    try {
      reader =
          new SequenceFile.Reader(
              settings, SequenceFile.Reader.stream(in), SequenceFile.Reader.length(file.length()));
      blockColumns = RowBlocks.columns(reader.getMetadata(), file);
      key = newWritable(reader.getKeyClass(), conf);
      value = newWritable(reader.getValueClass(), conf);
      if (slice.start() > reader.getPosition()) {
        reader.sync(slice.start());
      }
      end = slice.end();
      hasMore = reader.getPosition() < end;
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  private static Writable newWritable(Class<?> type, Configuration conf) {
    return ReflectionUtils.newInstance(type.asSubclass(Writable.class), conf);
  }

  boolean next() throws IOException {
    long position = hasMore ? reader.getPosition() : end;
    hasMore = hasMore && reader.next(key, value) && !(position >= end && reader.syncSeen());
    return hasMore;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
