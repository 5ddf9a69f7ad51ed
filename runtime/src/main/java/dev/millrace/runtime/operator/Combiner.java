package dev.millrace.runtime.operator;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.fold.Foldable;
import dev.millrace.runtime.fold.FoldedGroups;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.SideLayout;
import dev.millrace.runtime.sort.KeyTable;
import dev.millrace.runtime.sort.Keys;
import dev.millrace.runtime.task.Task;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;

/**
 * Folds a mapper's rows by their whole key in a hash table, and writes the totals to the shuffle.
 *
 * <p>When keys rarely repeat it steps aside: it keeps only a small table, which still catches hot
 * keys, and lets the other rows through. It returns when that table catches most rows.
 */
public final class Combiner<R extends Row> {
  /** The setting that makes this always or never combine, instead of {@code auto}. */
  public static final String IN_MAPPER = "millrace.aggregate.inMapper";

  // Past the first size the table has outgrown the cache, and must pay for itself to grow further.
  private static final int FIRST_REVIEW = 1 << 15;
  private static final int SMALL_TABLE = 1 << 12;
  private static final int ROWS_PER_SMALL_TABLE = 1 << 18;

  private final Task task;
  private final ShuffleKey key;
  private final SideLayout layout;
  private final R total;
  private final KeyTable keys = new KeyTable();
  private final FoldedGroups states;
  private final TaskMemory.Share share;
  private long maxBytes;
  private boolean mayStepAside;
  private boolean isOff;
  private boolean isAside;
  private int nextReview = FIRST_REVIEW;
  private long hits;
  private long misses;
  private double earlierHitRate;

  /**
   * Creates a combiner of one side's rows. Rows that are not {@link Foldable} are made distinct.
   */
  public Combiner(Task task, ShuffleKey key, Class<R> rowType) {
    this.task = task;
    this.key = key;
    layout = key.layoutOf(rowType);
    total = Row.create(rowType);
    states = FoldedGroups.of(total, layout.payloadColumns());
    share = task.memory().newShare();
    task.onStart(this::configure);
    task.onFinish(this::flush);
  }

  private void configure(Configuration conf) {
    String mode = conf.getTrimmed(IN_MAPPER, "auto").toLowerCase(Locale.ROOT);
    if (!List.of("auto", "true", "false").contains(mode)) {
      throw new MillraceException(IN_MAPPER + " must be auto, true or false, not '" + mode + "'");
    }
    mayStepAside = mode.equals("auto");
    isOff = mode.equals("false");
    maxBytes = share.bytes() / 3; // Arrays double, and are briefly held twice while they do.
  }

  /** Folds a row into its group, or passes it on. */
  public void add(R row) {
    key.of(row);
    if (isOff) {
      task.shuffle(key, row);
      return;
    }
    int hash = layout.isOrdered() ? (int) Keys.hash(key.bytes(), 0, key.length()) : key.route();
    int group = keys.find(hash, key.bytes(), 0, key.length());
    if (group >= 0) {
      hits++;
      states.add(group, row);
    } else if (isAside && keys.size() >= SMALL_TABLE) {
      passOn(row);
      return;
    } else {
      misses++;
      group = keys.add(hash, key.bytes(), 0, key.length());
      states.open(group);
      states.add(group, row);
    }
    if (keys.size() >= nextReview || keys.heldBytes() + states.heldBytes(keys.size()) > maxBytes) {
      review();
    }
  }

  private void passOn(R row) {
    task.shuffle(key, row);
    if (++misses + hits >= ROWS_PER_SMALL_TABLE) {
      isAside = hits < misses;
      flush();
    }
  }

  /**
   * Lets the table grow while most rows hit it, or while its hit rate rises as it does when there
   * are only a few times more groups than it holds.
   */
  private void review() {
    double hitRate = (double) hits / (double) (hits + misses);
    boolean hasRoom = keys.heldBytes() + states.heldBytes(keys.size()) <= maxBytes;
    boolean pays = !mayStepAside || hitRate >= 0.5;
    boolean promises = hitRate >= 0.04 && hitRate >= 1.5 * earlierHitRate;
    if (hasRoom && (pays || promises)) {
      nextReview *= 2;
      earlierHitRate = hitRate;
      hits = 0;
      misses = 0;
    } else {
      isAside = !pays;
      flush();
    }
  }

  private void flush() {
    ByteSource source = new ByteSource();
    for (int group = 0; group < keys.size(); group++) {
      layout.readKey(total, source.reset(keys.bytes(), keys.start(group) + key.partitionStart()));
      states.load(group, total);
      task.shuffle(key.of(total), total);
    }
    keys.clear();
    states.release();
    nextReview = FIRST_REVIEW;
    earlierHitRate = 0;
    hits = 0;
    misses = 0;
  }
}
