package dev.millrace.runtime.sort;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Merges blocks of sorted records with a tournament tree.
 *
 * <p>The block read last waits in the tree and loses every tie, and another is read only once it
 * has won. By then every record up to and including its first key has gone, so at most one block of
 * each sorted run is open, even when all keys are equal.
 */
public final class BlockMerger implements RecordCursor {
  private static final long NO_RECORD = Long.MAX_VALUE;
  private static final int SPARE_BLOCKS = 4;

  private final BlockSource source;
  private final int skipped;
  private final ArrayDeque<OpenBlock> spare = new ArrayDeque<>();
  private int[] freeLeaves = {0};
  private int freeCount = 1;
  private @Nullable OpenBlock[] leaves = new OpenBlock[1];
  // Node n has the children 2n and 2n + 1, and holds its winner's leaf and key prefix.
  private int[] winners = new int[2];
  private long[] prefixes = {NO_RECORD, NO_RECORD};
  private int waiting = -1;
  private boolean started;

  /** Creates a merger of keys whose first {@code skipped} bytes are all the same. */
  public BlockMerger(BlockSource source, int skipped) {
    this.source = source;
    this.skipped = skipped;
  }

  @Override
  public @Nullable RecordView next() {
    int leaf = winners[1];
    OpenBlock last = leaves[leaf];
    if (last != null && last.end < last.limit) {
      last.moveTo(last.bytes, last.end);
      replay(leaf, prefixOf(last));
    } else {
      finishBlock(leaf);
    }
    if (winners[1] == waiting) {
      admitNextBlock();
    }
    return leaves[winners[1]];
  }

  private void finishBlock(int leaf) {
    OpenBlock block = leaves[leaf];
    if (block != null) {
      if (spare.size() < SPARE_BLOCKS) {
        spare.push(block);
      }
      leaves[leaf] = null;
      freeLeaves[freeCount++] = leaf;
      replay(leaf, NO_RECORD);
    } else if (!started) {
      started = true;
      admitNextBlock();
    }
  }

  private void admitNextBlock() {
    OpenBlock block = spare.isEmpty() ? new OpenBlock() : spare.pop();
    waiting = -1;
    if (source.next(block.content)) {
      block.open();
      if (freeCount == 0) {
        grow();
      }
      waiting = freeLeaves[--freeCount];
      leaves[waiting] = block;
      replay(waiting, prefixOf(block));
    }
  }

  private void grow() {
    int used = leaves.length;
    leaves = Arrays.copyOf(leaves, 2 * used);
    freeLeaves = new int[2 * used];
    for (int leaf = 2 * used - 1; leaf >= used; leaf--) {
      freeLeaves[freeCount++] = leaf;
    }
    // The old tree becomes the left half of the new one, whose right half is empty.
    int[] oldWinners = winners;
    long[] oldPrefixes = prefixes;
    winners = new int[4 * used];
    prefixes = new long[4 * used];
    Arrays.fill(winners, used);
    Arrays.fill(prefixes, NO_RECORD);
    for (int width = 1; width <= used; width *= 2) {
      System.arraycopy(oldWinners, width, winners, 2 * width, width);
      System.arraycopy(oldPrefixes, width, prefixes, 2 * width, width);
    }
  }

  /** Eight bytes of the key, as a long that orders like them and is never {@link #NO_RECORD}. */
  private long prefixOf(RecordView record) {
    long word = Words.big(record.bytes, record.keyStart + skipped);
    int length = record.keyLength() - skipped;
    if (length < Long.BYTES) {
      word &= ~(-1L >>> (8 * length));
    }
    return word >>> 2;
  }

  private void replay(int changedLeaf, long changedPrefix) {
    int[] winners = this.winners;
    long[] prefixes = this.prefixes;
    int leaf = changedLeaf;
    long prefix = changedPrefix;
    for (int node = leaves.length + leaf; node > 1; node >>>= 1) {
      winners[node] = leaf;
      prefixes[node] = prefix;
      int rival = winners[node ^ 1];
      long lead = prefixes[node ^ 1] - prefix;
      if (lead == 0) {
        leaf = prefix == NO_RECORD ? leaf : breakTie(leaf, rival);
      } else {
        long rivalWins = lead >> 63; // Who wins cannot be predicted, so this does not branch on it.
        prefix += lead & rivalWins;
        leaf ^= (leaf ^ rival) & (int) rivalWins;
      }
    }
    winners[1] = leaf;
    prefixes[1] = prefix;
  }

  @SuppressWarnings("NullAway") // Leaves with a prefix have a block.
  private int breakTie(int leaf, int rival) {
    int order = leaves[leaf].compareKey(leaves[rival], skipped + Long.BYTES - 1);
    if (order == 0) {
      return leaf == waiting ? rival : rival == waiting ? leaf : Math.min(leaf, rival);
    }
    return rival ^ ((leaf ^ rival) & (order >> 31));
  }

  private static final class OpenBlock extends RecordView {
    ByteSink content = new ByteSink(0);
    int limit;

    /** Leaves a buffer that a larger block grew, so that small blocks take little memory. */
    void open() {
      limit = content.length();
      if (content.bytes().length > 2 * limit + 4 * ByteSink.SLACK) {
        ByteSink snug = new ByteSink(limit);
        snug.write(content.bytes(), 0, limit);
        content = snug;
      }
      moveTo(content.bytes(), 0);
    }
  }
}
