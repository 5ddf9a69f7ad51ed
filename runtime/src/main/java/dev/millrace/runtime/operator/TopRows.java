package dev.millrace.runtime.operator;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.sort.RecordCursor;
import dev.millrace.runtime.sort.RecordView;
import dev.millrace.runtime.sort.SortBuffer;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.LongValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a mapper's rows to the first few of each group, and writes those to the shuffle.
 *
 * <p>Rows gather in a buffer, which is sorted and cut whenever it has grown enough. The last row
 * kept of a full group is a bound that rejects later rows by their keys alone. When most groups
 * stay short it steps aside for a while: only the full groups are buffered, and other rows go
 * straight through.
 */
public final class TopRows {
  private static final int FIRST_CUT = 1 << 10;
  private static final int FIRST_REVIEW = 1 << 15;
  private static final int ASIDE_PER_REVIEWED_ROW = 16;

  private final Task task;
  private final ShuffleKey key;
  private final LongValue count;
  private final boolean withTies;
  private final TaskMemory.Share share;
  private final GroupBounds bounds = new GroupBounds();
  private final ByteSource source = new ByteSource();
  // A record's payload is the size of its group, then the whole row.
  private SortBuffer kept = new SortBuffer();
  private SortBuffer spare = new SortBuffer();
  private @Nullable Row decoded;
  private @Nullable Row soleBound;
  private long maxBytes;
  private long nextCut = FIRST_CUT;
  private long nextReview = FIRST_REVIEW;
  private long rowsToPass;

  /**
   * Creates a cut of one side's rows. Without order columns any rows will do, as for a limit.
   *
   * @param count how many rows of a group are wanted; it is not read before the first row
   * @param withTies whether the peers of the last of them are wanted too
   */
  public TopRows(Task task, ShuffleKey key, LongValue count, boolean withTies) {
    this.task = task;
    this.key = key;
    this.count = count;
    this.withTies = withTies;
    share = task.memory().newShare();
    task.onStart(conf -> maxBytes = share.bytes() / 4); // There are two buffers, and they double.
    task.onFinish(this::finish);
  }

  /** Whether the row may be wanted. Only the columns of its key need to be set. */
  public boolean admits(Row row) {
    if (soleBound != null && key.layoutOf(row.getClass()).isPlainlyAfter(row, soleBound)) {
      return false;
    }
    if (bounds.isEmpty()) {
      return count.get() > 0;
    }
    RecordView bound = bounds.find(key.of(row), kept);
    if (bound == null) {
      return true;
    }
    int length = Math.min(key.length(), bound.keyLength());
    int order = Keys.compare(key.bytes(), 0, bound.bytes(), bound.keyStart(), length);
    return order < 0 || (order == 0 && withTies);
  }

  /** Takes a copy of a complete row that was admitted. */
  public void add(Row row) {
    key.of(row);
    if (rowsToPass > 0 && bounds.find(key, kept) == null) {
      rowsToPass--;
      task.shuffle(key, row);
      return;
    }
    if (decoded == null) {
      decoded = Row.create(row.getClass());
    }
    ByteSink payload = kept.begin(key.bytes(), key.length());
    payload.writeCount(key.groupLength());
    row.write(payload);
    kept.finish();
    if (kept.size() >= nextCut || kept.heldBytes() > maxBytes) {
      makeRoom();
    }
  }

  private void makeRoom() {
    boolean wasFull = kept.heldBytes() > maxBytes;
    long rowsOfFullGroups = cut();
    if ((wasFull || kept.size() >= nextReview) && 2 * rowsOfFullGroups < kept.size()) {
      rowsToPass = (long) ASIDE_PER_REVIEWED_ROW * kept.size();
      nextReview = 4L * kept.size();
      passOnShortGroups();
    }
    if (kept.heldBytes() > maxBytes / 2) {
      passOnAll();
    }
    // While groups are short a cut gains little, so it is made less often.
    nextCut = Math.max(FIRST_CUT, (2 * rowsOfFullGroups < kept.size() ? 4L : 2L) * kept.size());
  }

  /**
   * Keeps the wanted rows and sets the bounds. Returns how many rows are in groups that have one.
   */
  private long cut() {
    bounds.clear();
    long rowsOfFullGroups = 0;
    RecordView last = new RecordView();
    RecordCursor sorted = kept.sorted();
    RecordView record = sorted.next();
    while (record != null) {
      int groupLength = groupLengthOf(record);
      int position;
      long rows = 0;
      do {
        position = spare.add(record);
        spare.view(position, last);
        rows++;
        record = sorted.next();
      } while (record != null
          && record.startsLike(last, groupLength)
          && (rows < count.get() || (withTies && record.compareKey(last, groupLength) == 0)));
      while (record != null && record.startsLike(last, groupLength)) {
        record = sorted.next();
      }
      if (rows >= count.get()) {
        bounds.add(last, groupLength, position);
        rowsOfFullGroups += rows;
      }
    }
    keepSpare();
    rememberSoleBound(last);
    return rowsOfFullGroups;
  }

  /** Without partition columns, most rows are rejected by comparing one value with this row's. */
  private void rememberSoleBound(RecordView last) {
    if (decoded != null && !bounds.isEmpty() && !key.layoutOf(decoded.getClass()).isPartitioned()) {
      if (soleBound == null) {
        soleBound = Row.create(decoded.getClass());
      }
      soleBound.copy(decode(last));
    }
  }

  private void passOnShortGroups() {
    RecordCursor sorted = kept.sorted();
    for (RecordView record = sorted.next(); record != null; record = sorted.next()) {
      int groupLength = groupLengthOf(record);
      if (bounds.has(record, groupLength)) {
        spare.add(record);
      } else {
        passOn(record);
      }
    }
    keepSpare();
    cut();
  }

  private void keepSpare() {
    SortBuffer emptied = kept;
    kept = spare;
    spare = emptied;
    spare.clear();
  }

  private void passOnAll() {
    RecordCursor sorted = kept.sorted();
    for (RecordView record = sorted.next(); record != null; record = sorted.next()) {
      passOn(record);
    }
    kept.clear();
    bounds.clear();
  }

  private void passOn(RecordView record) {
    Row row = decode(record);
    task.shuffle(key.of(row), row);
  }

  private Row decode(RecordView record) {
    Row row = Objects.requireNonNull(decoded);
    groupLengthOf(record);
    row.read(source);
    return row;
  }

  /** Leaves {@link #source} at the record's row. */
  private int groupLengthOf(RecordView record) {
    return source.reset(record.bytes(), record.keyEnd()).readCount();
  }

  private void finish() {
    cut();
    passOnAll();
  }
}
