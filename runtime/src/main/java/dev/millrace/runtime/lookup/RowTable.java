package dev.millrace.runtime.lookup;

import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.SideLayout;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.sort.RecordView;
import java.io.Serializable;

/**
 * An immutable hash table of rows in two flat arrays, which tasks may share. Each entry is the
 * address of the next one with its key, then a record whose key is the partition columns.
 */
public final class RowTable implements Serializable {
  /** The address that no entry has. */
  public static final int NONE = 0;

  static final int LINK_BYTES = Integer.BYTES;
  static final int INDEX_BYTES_PER_ROW = 12;

  private static final long serialVersionUID = 1L;

  private final byte[] entries;
  private final int[] keyColumns;
  // Each slot is a hash in the upper half and a record's address in the lower, or zero.
  private final long[] slots;

  RowTable(byte[] entries, int rows, int[] keyColumns) {
    this.entries = entries;
    this.keyColumns = keyColumns;
    slots = new long[(int) ((long) rows * INDEX_BYTES_PER_ROW / Long.BYTES) + 1];
    RecordView record = new RecordView();
    RecordView earlier = new RecordView();
    int address = LINK_BYTES;
    for (int row = 0; row < rows; row++) {
      record.moveTo(entries, address);
      long hash = Keys.hash(entries, record.keyStart(), record.keyEnd());
      int at = slotOf(hash, entries, record.keyStart(), record.keyLength(), earlier);
      if (slots[at] != 0) {
        long link = Words.little(entries, address - LINK_BYTES) | (slots[at] & 0xFFFFFFFFL);
        Words.putLittle(entries, address - LINK_BYTES, link);
      }
      slots[at] = (hash << 32) | address;
      address = record.end() + LINK_BYTES;
    }
  }

  /** The slot that holds this key, or else the empty one that would. */
  private int slotOf(long hash, byte[] key, int from, int length, RecordView candidate) {
    int at = (int) (((hash >>> 32) * slots.length) >>> 32);
    for (long slot = slots[at]; slot != 0; slot = slots[at]) {
      if ((int) (slot >>> 32) == (int) hash) {
        candidate.moveTo(entries, (int) slot);
        if (Keys.equal(entries, candidate.keyStart(), key, from, length)) {
          break;
        }
      }
      at = at + 1 == slots.length ? 0 : at + 1;
    }
    return at;
  }

  /** The memory that the table takes. */
  public long bytes() {
    return entries.length + (long) Long.BYTES * slots.length;
  }

  /** Returns a reader, for one thread, that fills {@code row}. */
  public Reader newReader(Row row) {
    return new Reader(row);
  }

  /** Finds entries and decodes them. */
  public final class Reader {
    private final Row row;
    private final int[] payloadColumns;
    private final RecordView record = new RecordView();
    private final ByteSource source = new ByteSource();
    private int decoded = NONE;

    private Reader(Row row) {
      this.row = row;
      payloadColumns = SideLayout.columnsBeside(row, keyColumns);
    }

    /** The address of the first entry with this key, or {@link #NONE}. */
    public int find(Probe key) {
      return key.hasNull()
          ? NONE
          : (int) slots[slotOf(key.hash(), key.bytes(), 0, key.length(), record)];
    }

    /** Fills the row from the entry at this address, and returns the address of the next. */
    public int read(int address) {
      if (address != decoded) {
        decoded = address;
        record.moveTo(entries, address);
        source.reset(entries, record.keyStart());
        for (int column : keyColumns) {
          row.value(column).readKey(source, false);
        }
        row.read(payloadColumns, source);
      }
      return (int) Words.little(entries, address - LINK_BYTES);
    }
  }
}
