package dev.millrace.runtime.fold;

import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import java.util.Arrays;

/** The folded state columns of groups that are numbered from zero, in flat arrays. */
public final class FoldedGroups {
  private final States states = new States();
  private final Fold[] folds;
  private final int width;
  private final int[] otherColumns;

  private FoldedGroups(Row row, Folds declared) {
    folds = declared.all.toArray(new Fold[0]);
    width = declared.width;
    int[] others = new int[row.size()];
    int count = 0;
    for (int column = 0; column < row.size(); column++) {
      if (!declared.isFolded(column)) {
        others[count++] = column;
      }
    }
    otherColumns = Arrays.copyOf(others, count);
  }

  /**
   * Returns groups of rows like this one, which need not be {@link Foldable}. Those of {@code
   * keptColumns} that are not states are taken from each group's first row.
   */
  public static FoldedGroups of(Row row, int... keptColumns) {
    Folds folds = new Folds(row, null);
    for (int column : keptColumns) {
      if (!folds.isFolded(column)) {
        folds.keepFirst(column);
      }
    }
    return new FoldedGroups(row, folds);
  }

  /** Returns room for group zero alone, which may also use the folds that sort and spill. */
  public static FoldedGroups ofOneGroup(Row row, TaskMemory memory) {
    return new FoldedGroups(row, new Folds(row, memory));
  }

  /** The positions of the columns that {@link #load} leaves alone. */
  public int[] otherColumns() {
    return otherColumns.clone();
  }

  /** Whether the result can depend on the order in which rows are added. */
  public boolean dependsOnOrder() {
    return Arrays.stream(folds).anyMatch(fold -> fold instanceof Endmost);
  }

  /** Makes a group empty. This must precede any other use of it. */
  public void open(int group) {
    int base = group * width;
    if (base + width > states.words.length) {
      states.words = Arrays.copyOf(states.words, Math.max(base + width, 2 * states.words.length));
    }
    long[] words = states.words;
    for (int word = 0; word < width; word += Cell.WORDS) {
      words[base + word] = 0;
      words[base + word + 1] = 0;
    }
    if (group == 0) {
      for (Fold fold : folds) {
        fold.clear();
      }
    }
  }

  /** Folds a row's states into a group. */
  public void add(int group, Row row) {
    int base = group * width;
    for (Fold fold : folds) {
      fold.add(states, base, row);
    }
  }

  /** Sets the target's folded columns to the group's. */
  public void load(int group, Row target) {
    int base = group * width;
    for (Fold fold : folds) {
      fold.load(states, base, target);
    }
  }

  /** About how much memory this many groups take. */
  public long heldBytes(int groups) {
    return (long) Long.BYTES * width * groups + states.holderBytes();
  }

  /** Lets go of all groups' strings and wide numbers; each group must then be opened again. */
  public void release() {
    states.dropHolders();
  }
}
