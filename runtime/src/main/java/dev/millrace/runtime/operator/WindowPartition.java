package dev.millrace.runtime.operator;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Sides;
import dev.millrace.runtime.task.Task;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one window partition, in order, for functions that look beyond the current row. While
 * it is iterated, its functions answer for the row that was given last. Each works only when asked,
 * and then takes amortised constant time for a row.
 */
public final class WindowPartition<R extends Row> extends RowSequence<R> {
  final Task task;
  final Class<R> rowType;
  final RowStore<R> rows;
  final Peers<R> peers;
  final int[] orderColumns;

  /** The current row's position in {@link #rows}. */
  long current = -1;

  private final RowStore<R>.Reader reader;
  private final List<SlidingFrame<R>> frames = new ArrayList<>();
  private final LongValue rowNumber = new LongValue();
  private final LongValue rank = new LongValue();
  private final LongValue denseRank = new LongValue();
  private final DoubleValue percentRank = new DoubleValue();
  private final DoubleValue cumeDist = new DoubleValue();
  private long rowsBefore;

  /** Creates an empty partition whose rows are peers when they agree in these columns. */
  public WindowPartition(Task task, Class<R> rowType, String... orderColumns) {
    this.task = task;
    this.rowType = rowType;
    rows = new RowStore<>(task, rowType);
    reader = rows.newReader();
    this.orderColumns =
        Arrays.stream(orderColumns).mapToInt(Row.create(rowType)::indexOf).toArray();
    peers = new Peers<>(rows, this.orderColumns);
  }

  /** Starts a new partition. */
  public void clear() {
    rows.clear();
    rowsBefore = 0;
    for (int index = 0; index < frames.size(); index++) {
      frames.get(index).forgetCarried();
    }
  }

  /**
   * Makes this a range of a larger partition, if the group is one. Call it after {@link #clear}.
   * Row numbers, ranks and frames that start unbounded then count the earlier ranges too.
   */
  public void carry(Sides sides) {
    for (R totals : sides.carried(rowType)) {
      for (SlidingFrame<R> frame : frames) {
        frame.carry(totals);
      }
    }
    rowsBefore = sides.rowsBefore();
  }

  /** Adds a copy of the next row. */
  public void add(R row) {
    rows.add(row);
  }

  @Override
  void rewind() {
    current = -1;
    peers.rewind();
    for (int index = 0; index < frames.size(); index++) {
      frames.get(index).rewind();
    }
  }

  @Override
  @Nullable R advance() {
    return ++current < rows.size() ? reader.get(current) : null;
  }

  /** The current row's position, from 1. */
  public LongValue rowNumber() {
    rowNumber.set(rowsBefore + current + 1);
    return rowNumber;
  }

  /** The position of the first of its peers. */
  public LongValue rank() {
    rank.set(rowsBefore + peers.startOf(current) + 1);
    return rank;
  }

  /** The number of distinct order values up to its own. */
  public LongValue denseRank() {
    denseRank.set(peers.numberOf(current));
    return denseRank;
  }

  /** The share of the other rows that sort before it. */
  public DoubleValue percentRank() {
    percentRank.set((double) peers.startOf(current) / (double) Math.max(1, rows.size() - 1));
    return percentRank;
  }

  /** The share of the rows that sort before it or with it. */
  public DoubleValue cumeDist() {
    cumeDist.set((double) peers.endOf(current) / (double) rows.size());
    return cumeDist;
  }

  /** Its tile, from 1, when the rows are divided evenly and spare rows go to the first tiles. */
  public LongValue ntile(LongValue tiles) {
    LongValue tile = new LongValue();
    if (!tiles.isNull()) {
      if (tiles.get() <= 0) {
        throw new MillraceException("ntile takes a number above zero, not " + tiles);
      }
      long size = rows.size() / tiles.get();
      long larger = rows.size() % tiles.get();
      long inLarger = larger * (size + 1);
      tile.set(
          1 + (current < inLarger ? current / (size + 1) : larger + (current - inLarger) / size));
    }
    return tile;
  }

  /** Returns a view of the row this many before the current one. Create it before any row. */
  public Offset<R> lag(LongValue distance) {
    return new Offset<>(this, distance, -1);
  }

  /** Returns a view of the row this many after the current one. Create it before any row. */
  public Offset<R> lead(LongValue distance) {
    return new Offset<>(this, distance, 1);
  }

  /**
   * Returns a frame from and to these distances in rows; null is unbounded. Create it before any
   * row.
   */
  public SlidingFrame<R> rows(@Nullable Long low, @Nullable Long high) {
    return frame(
        low == null ? null : FrameEdge.rows(this, low, false),
        high == null ? null : FrameEdge.rows(this, high, true));
  }

  /**
   * Returns a frame from and to these distances in the first order column, which follow its
   * direction. Null is unbounded, and zero stands for the peers. Create it before any row.
   *
   * @param low a decimal number; of days for a date, and of seconds for a timestamp
   */
  public SlidingFrame<R> range(@Nullable String low, @Nullable String high, boolean descending) {
    return frame(
        low == null ? null : FrameEdge.range(this, new BigDecimal(low), descending, false),
        high == null ? null : FrameEdge.range(this, new BigDecimal(high), descending, true));
  }

  private SlidingFrame<R> frame(@Nullable FrameEdge start, @Nullable FrameEdge end) {
    SlidingFrame<R> frame = new SlidingFrame<>(this, start, end);
    frames.add(frame);
    return frame;
  }
}
