package dev.millrace.runtime.lookup;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.shuffle.SideLayout;
import dev.millrace.runtime.sort.RecordView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Builds a {@link RowTable} from parts that threads fill at once, within a cap on its size. */
public final class RowTableBuilder {
  private static final long LARGEST = Integer.MAX_VALUE - (1 << 20);
  private static final int CHUNK_BYTES = 128 << 10;

  private final long maxBytes;
  private final AtomicLong bytes = new AtomicLong();
  private final List<Part> parts = new ArrayList<>();

  /** Creates a builder of a table that may take this much memory. */
  public RowTableBuilder(long maxBytes) {
    this.maxBytes = Math.min(LARGEST, maxBytes);
  }

  /** Adds a part. It throws {@link TooLarge} once all parts together pass the cap. */
  public ShuffleSink newPart() {
    Part part = new Part();
    parts.add(part);
    return part;
  }

  /** Joins the finished parts in the order in which they were added, and empties them. */
  public RowTable build() {
    int size = 0;
    int rows = 0;
    int[] keyColumns = {};
    for (Part part : parts) {
      size += part.size;
      rows += part.rows;
      keyColumns = part.rows > 0 ? part.keyColumns : keyColumns;
    }
    byte[] entries = new byte[size + ByteSink.SLACK];
    int at = 0;
    for (Part part : parts) {
      for (byte[] chunk : part.chunks) {
        System.arraycopy(chunk, 0, entries, at, chunk.length);
        at += chunk.length;
      }
      part.chunks.clear();
    }
    return new RowTable(entries, rows, keyColumns);
  }

  /** Stops the mappers of a table that has passed its cap. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private TooLarge() {
      super("the table is over its cap");
    }
  }

  private final class Part implements ShuffleSink {
    final List<byte[]> chunks = new ArrayList<>();
    private final ByteSink open = new ByteSink();
    private int openRows;
    private int[] payloadColumns = {};
    int[] keyColumns = {};
    int rows;
    int size;

    @Override
    public void write(ShuffleKey key, Row row) {
      if (rows++ == 0) {
        keyColumns = key.layout().partitionColumns();
        payloadColumns = SideLayout.columnsBeside(row, keyColumns);
      }
      Words.putLittle(open.reserve(RowTable.LINK_BYTES), open.length(), RowTable.NONE);
      open.setLength(open.length() + RowTable.LINK_BYTES);
      int keyLength = key.groupLength() - key.partitionStart();
      int start = RecordView.begin(open, key.bytes(), key.partitionStart(), keyLength);
      row.write(payloadColumns, open);
      RecordView.finish(open, start, keyLength);
      openRows++;
      if (open.length() >= CHUNK_BYTES) {
        finish();
      }
    }

    @Override
    public void finish() {
      if (bytes.addAndGet(open.length() + (long) RowTable.INDEX_BYTES_PER_ROW * openRows)
          > maxBytes) {
        throw new TooLarge();
      }
      chunks.add(Arrays.copyOf(open.bytes(), open.length()));
      size += open.length();
      open.setLength(0);
      openRows = 0;
    }
  }
}
