package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.value.LongValue;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one group, side by side. Each side may be iterated once, in the key's order, and rows
 * that are left are skipped without being decoded. A row is valid until any iterator moves.
 */
public final class Sides implements Iterable<Row> {
  private static final int END = Integer.MAX_VALUE;

  private final ShuffleKey key;
  private final BitSet copies;
  private final SideRows<?>[] sides;
  private final ByteSource source = new ByteSource();
  private final LongValue carriedCount = new LongValue();
  private RecordCursor cursor = () -> null;
  private @Nullable RecordView head;
  private boolean headIsUsed;
  private int headTag = END;
  private long group;
  private long rowsBefore;
  private long recordsRead;

  /**
   * Creates sides without rows.
   *
   * @param key a key that nothing else uses while groups are read
   * @param copies holds {@link #copyBit} of each side that a salt's mode copies
   */
  public Sides(ShuffleKey key, BitSet copies) {
    this.key = key;
    this.copies = copies;
    sides = new SideRows<?>[key.layouts().size()];
    for (SideLayout layout : key.layouts()) {
      sides[layout.index()] = new SideRows<>(layout, Row.create(layout.rowType()));
    }
  }

  /** Returns sides that have no rows of any class, for a reducer that was given no key. */
  public static Sides none() {
    return new Sides(new ShuffleKey() {}, new BitSet());
  }

  /** The number that stands for a side in a mode. */
  public static int copyBit(int side, int mode) {
    return side * Routes.MODES + mode;
  }

  /** Starts before the first group of these records. */
  public void start(RecordCursor records) {
    cursor = records;
    head = records.next();
    headIsUsed = false;
    headTag = END;
  }

  /** Moves to the next group and sets the key to it, or returns false at the end. */
  public boolean nextGroup() {
    while (tag() != END) {
      headIsUsed = true;
    }
    RecordView first = head;
    if (first == null) {
      return false;
    }
    group++;
    rowsBefore = 0;
    sides[key.sideForPartition(first.bytes(), first.keyStart())].readPartition(first);
    int groupLength = source.position() - first.keyStart();
    key.set(first.bytes(), first.keyStart(), groupLength, groupLength);
    headTag = source.readByte();
    return true;
  }

  /** The current group's route and partition columns. */
  public ShuffleKey key() {
    return key;
  }

  /** How many records have been read or skipped. */
  public long recordsRead() {
    return recordsRead;
  }

  /** The tag of the next record, or {@link #END} if that is of another group. */
  private int tag() {
    if (headIsUsed) {
      headIsUsed = false;
      recordsRead++;
      RecordView next = cursor.next();
      if (head != next) { // Storing a reference costs more than testing it.
        head = next;
      }
      int length = key.groupLength;
      headTag =
          next != null && Keys.equal(key.bytes(), 0, next.bytes(), next.keyStart(), length)
              ? next.bytes()[next.keyStart() + length] & 0xFF
              : END;
    }
    return headTag;
  }

  private boolean skipTo(int wanted) {
    while (tag() < wanted) {
      headIsUsed = true;
    }
    return headTag == wanted;
  }

  private RecordView take(int wanted) {
    RecordView record = skipTo(wanted) ? head : null;
    if (record == null) {
      throw new NoSuchElementException();
    }
    headIsUsed = true;
    return record;
  }

  /** The group's rows of one side. */
  @SuppressWarnings("unchecked") // The side was found by its class.
  public <R extends Row> Iterable<R> rowsOf(Class<R> rowType) {
    return sides.length == 0
        ? Collections.emptyList()
        : (Iterable<R>) sides[key.layoutOf(rowType).index()];
  }

  /** Whether this is a salted group that got copies of the side's rows, as other groups did. */
  public boolean areCopies(Class<? extends Row> rowType) {
    return !copies.isEmpty()
        && copies.get(copyBit(key.layoutOf(rowType).index(), Routes.modeOf(key.route())));
  }

  /**
   * The totals of the rows in the ranges before this one, if the group is a range of a larger one:
   * a row from each mapper that saw any. They come before the side's own rows.
   */
  public <R extends Row> Iterable<R> carried(Class<R> rowType) {
    if (tag() % 2 != 0) {
      return Collections.emptyList();
    }
    int wanted = key.layoutOf(rowType).tag() - 1;
    R totals = Row.create(rowType);
    return () ->
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return skipTo(wanted);
          }

          @Override
          public R next() {
            countCarried(take(wanted));
            totals.read(source);
            return totals;
          }
        };
  }

  /** The number of rows in the ranges before this one. Ask before reading the group's own rows. */
  public long rowsBefore() {
    while (tag() % 2 == 0) {
      countCarried(take(headTag));
    }
    return rowsBefore;
  }

  private void countCarried(RecordView record) {
    carriedCount.read(source.reset(record.bytes(), record.keyEnd()));
    rowsBefore += carriedCount.get();
  }

  /** Iterates the rows that are left, of all sides. */
  @Override
  public Iterator<Row> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        rowsBefore();
        return headTag != END;
      }

      @Override
      public Row next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return sides[headTag / 2].next();
      }
    };
  }

  @SuppressWarnings("IterableAndIterator") // A side is iterated once, and groups are many.
  private final class SideRows<R extends Row> implements Iterable<R>, Iterator<R> {
    private final SideLayout layout;
    private final int tag;
    private final R row;
    private long decodedGroup;

    SideRows(SideLayout layout, R row) {
      this.layout = layout;
      this.row = row;
      tag = layout.tag();
    }

    @Override
    public Iterator<R> iterator() {
      return this;
    }

    @Override
    public boolean hasNext() {
      return skipTo(tag);
    }

    @Override
    public R next() {
      RecordView record = take(tag);
      if (decodedGroup != group) {
        readPartition(record);
      }
      source.reset(record.bytes(), record.keyStart() + key.groupLength + 1);
      layout.readOrder(row, source);
      layout.readPayload(row, source);
      return row;
    }

    void readPartition(RecordView record) {
      source.reset(record.bytes(), record.keyStart() + key.partitionStart());
      layout.readPartition(row, source);
      decodedGroup = group;
    }
  }
}
