package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records in memory, to be read back in the order of their keys.
 *
 * <p>What is sorted is one long for each record: four bytes of its key, then its position. Runs
 * that tie on those bytes are sorted by later ones only when the cursor reaches them, so a record
 * is fetched into the cache once, for both that and its reader.
 */
public final class SortBuffer {
  private static final int DIGIT = Integer.BYTES;
  private static final long DIGIT_MASK = -1L << 32;
  private static final int FEW = 8;
  private static final int BATCH = 64;
  private static final int ALL_EQUAL = -1;

  private final ByteSink records = new ByteSink();
  private final RadixSort radix = new RadixSort();
  private final RecordView one = new RecordView();
  private final RecordView other = new RecordView();
  private final Cursor cursor = new Cursor();
  private long[] entries = new long[FEW];
  private int size;
  private int keyLength;
  private boolean digitsAreFirst = true;

  /** The number of records. */
  public int size() {
    return size;
  }

  /** The memory that the records and their sorting need; arrays may have room for as much again. */
  public long heldBytes() {
    return records.length() + 2L * Long.BYTES * size;
  }

  /** Starts a record, whose payload is then written to the returned sink until {@link #finish}. */
  public ByteSink begin(byte[] key, int keyLength) {
    this.keyLength = keyLength;
    addEntry(key, 0, RecordView.begin(records, key, 0, keyLength));
    return records;
  }

  /** Completes the record that was begun. */
  public void finish() {
    RecordView.finish(records, (int) entries[size - 1], keyLength);
  }

  /** Copies a record, and returns its position for {@link #view}. */
  public int add(RecordView record) {
    int position = records.length();
    addEntry(record.bytes, record.keyStart, position);
    record.appendTo(records);
    return position;
  }

  private void addEntry(byte[] key, int keyStart, int position) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size++] = (Words.big(key, keyStart) & DIGIT_MASK) | position;
  }

  /** Moves {@code view} to the record at this position. */
  public void view(int position, RecordView view) {
    view.moveTo(records.bytes(), position);
  }

  /** Returns the records in order. The cursor is valid until the buffer is next changed. */
  public RecordCursor sorted() {
    if (!digitsAreFirst) {
      loadDigits(0, size, 0);
    }
    digitsAreFirst = false;
    radix.sort(entries, 0, size);
    cursor.rewind();
    return cursor;
  }

  /** Forgets all records. */
  public void clear() {
    records.setLength(0);
    size = 0;
    digitsAreFirst = true;
  }

  /** The end of the run of equal digits that starts here. */
  private int endOfTie(int start, int to) {
    int end = start + 1;
    while (end < to && (entries[end] ^ entries[start]) >>> 32 == 0) {
      end++;
    }
    return end;
  }

  /**
   * Sorts a run by the first digit in which its keys differ, and returns the depth after that
   * digit; or {@link #ALL_EQUAL}.
   */
  private int sortByNextDigit(int from, int to, int depth) {
    byte[] bytes = records.bytes();
    one.moveTo(bytes, (int) entries[from]);
    int shared = one.keyLength() - depth;
    for (int index = from + 1; index < to && shared > 0; index++) {
      other.moveTo(bytes, (int) entries[index]);
      shared = Keys.shared(bytes, one.keyStart + depth, bytes, other.keyStart + depth, shared);
    }
    if (depth + shared >= one.keyLength()) {
      return ALL_EQUAL;
    }
    loadDigits(from, to, depth + shared);
    radix.sort(entries, from, to);
    return depth + shared + DIGIT;
  }

  /** A digit may run on into the payload, which only orders records whose keys are equal. */
  private void loadDigits(int from, int to, int depth) {
    byte[] bytes = records.bytes();
    for (int index = from; index < to; index++) {
      int position = (int) entries[index];
      one.moveTo(bytes, position);
      entries[index] = (Words.big(bytes, one.keyStart + depth) & DIGIT_MASK) | position;
    }
  }

  private void insertionSort(int from, int to, int depth) {
    byte[] bytes = records.bytes();
    for (int index = from + 1; index < to; index++) {
      long entry = entries[index];
      one.moveTo(bytes, (int) entry);
      int at = index;
      for (; at > from; at--) {
        other.moveTo(bytes, (int) entries[at - 1]);
        if (other.compareKey(one, depth) <= 0) {
          break;
        }
        entries[at] = entries[at - 1];
      }
      entries[at] = entry;
    }
  }

  /** Entries up to an end, which are sorted by their keys' bytes before a depth. */
  private static final class Range {
    final int end;
    final int depth;
    final @Nullable Range outer;

    Range(int end, int depth, @Nullable Range outer) {
      this.end = end;
      this.depth = depth;
      this.outer = outer;
    }
  }

  private final class Cursor implements RecordCursor {
    private final RecordView record = new RecordView();
    private Range range = new Range(0, DIGIT, null);
    private int index;
    private int ready;
    private int fetched;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the loads.
    private int fetchedSum;

    void rewind() {
      range = new Range(size, DIGIT, null);
      index = 0;
      ready = 0;
      fetched = 0;
    }

    @Override
    public @Nullable RecordView next() {
      if (index == ready && !prepareBatch()) {
        return null;
      }
      record.moveTo(records.bytes(), (int) entries[index++]);
      return record;
    }

    private boolean prepareBatch() {
      while (ready == index && index < size) {
        while (range.end == index && range.outer != null) {
          range = range.outer;
        }
        fetchAhead();
        settleTies(Math.min(range.end, index + BATCH));
      }
      return index < size;
    }

    /** Loads that depend on nothing miss the cache together, rather than one after another. */
    private void fetchAhead() {
      byte[] bytes = records.bytes();
      int sum = 0;
      int until = Math.min(size, index + BATCH);
      for (int ahead = Math.max(fetched, index); ahead < until; ahead++) {
        int position = (int) entries[ahead];
        sum += bytes[position] + bytes[Math.min(bytes.length, position + Keys.SHORT_COPY) - 1];
      }
      fetched = until;
      fetchedSum = sum;
    }

    /** Moves {@link #ready} on, or else enters a long run of ties as a range of its own. */
    private void settleTies(int until) {
      if (range.depth == ALL_EQUAL) {
        ready = until;
      }
      while (ready < until) {
        int end = endOfTie(ready, range.end);
        if (end - ready > FEW) {
          if (ready == index) {
            range = new Range(end, sortByNextDigit(ready, end, range.depth), range);
            fetched = end > fetched ? index : fetched;
          }
          return;
        }
        if (end - ready > 1) {
          insertionSort(ready, end, range.depth);
        }
        ready = end;
      }
    }
  }
}
