package dev.millrace.runtime.memory;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.bytes.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbered entries of bytes, to append to and to read in any order. Pages stay in memory while the
 * share lasts, and then go to a file.
 */
public final class PagedLog {
  private static final int LARGEST_PAGE = 64 << 10;

  private final TaskMemory.Share share;
  private final List<Page> sealed = new ArrayList<>();
  private final ByteSink tail = new ByteSink();
  private int[] tailStarts = new int[16];
  private int tailCount;
  private long sealedCount;
  private long heldBytes;
  private int pageSize;
  private @Nullable SpillFile file;

  /** Creates an empty log. */
  public PagedLog(TaskMemory.Share share) {
    this.share = share;
  }

  /** Starts an entry, which consists of what is then written to the returned sink. */
  public ByteSink append() {
    if (tail.length() + Integer.BYTES * tailCount >= pageSize) {
      seal();
    }
    if (tailCount == tailStarts.length) {
      tailStarts = Arrays.copyOf(tailStarts, 2 * tailCount);
    }
    tailStarts[tailCount++] = tail.length();
    return tail;
  }

  /** Ends the page with the table of where its entries start. */
  private void seal() {
    pageSize = Math.min(LARGEST_PAGE, share.bytes() / 8);
    if (tailCount == 0) {
      return;
    }
    int tableAt = tail.length();
    byte[] bytes = tail.reserve(Integer.BYTES * tailCount);
    for (int entry = 0; entry < tailCount; entry++) {
      Words.putLittle(bytes, tableAt + Integer.BYTES * entry, tailStarts[entry]);
    }
    Page page = new Page(sealedCount, tailCount, tableAt);
    heldBytes += page.size();
    if (heldBytes <= share.bytes() / 2) {
      page.bytes = Arrays.copyOf(bytes, page.size() + ByteSink.SLACK);
    } else {
      if (file == null) {
        file = share.newSpillFile();
      }
      page.position = file.length();
      file.append(bytes, 0, page.size());
    }
    sealed.add(page);
    sealedCount += tailCount;
    tailCount = 0;
    tail.setLength(0);
  }

  /** Forgets all entries. */
  public void clear() {
    tailCount = 0;
    tail.setLength(0);
    if (sealedCount > 0) {
      sealed.clear();
      sealedCount = 0;
      heldBytes = 0;
      if (file != null) {
        file.close();
        file = null;
      }
    }
  }

  /** Returns a reader with a page buffer of its own. */
  public Reader newReader() {
    return new Reader();
  }

  private static final class Page {
    final long first;
    final int count;
    final int tableAt;
    byte @Nullable [] bytes;
    long position;

    Page(long first, int count, int tableAt) {
      this.first = first;
      this.count = count;
      this.tableAt = tableAt;
    }

    int size() {
      return tableAt + Integer.BYTES * count;
    }
  }

  /** Reads entries; cheaply, as long as each is near the one before. */
  public final class Reader {
    private final ByteSource source = new ByteSource();
    private final ByteSink buffer = new ByteSink(0);
    private @Nullable Page buffered;
    private int pageIndex;

    private Reader() {}

    /** Returns the entry's bytes, valid until this reader is used again or the log changes. */
    public ByteSource seek(long entry) {
      if (entry >= sealedCount) {
        return source.reset(tail.bytes(), tailStarts[(int) (entry - sealedCount)]);
      }
      Page page = pageOf(entry);
      byte[] bytes = page.bytes != null ? page.bytes : load(page);
      int slot = page.tableAt + Integer.BYTES * (int) (entry - page.first);
      return source.reset(bytes, (int) Words.little(bytes, slot));
    }

    private Page pageOf(long entry) {
      int low = 0;
      int high = sealed.size() - 1;
      pageIndex = Math.min(pageIndex, high);
      while (true) {
        Page page = sealed.get(pageIndex);
        if (entry < page.first) {
          high = pageIndex - 1;
        } else if (entry >= page.first + page.count) {
          low = pageIndex + 1;
        } else {
          return page;
        }
        pageIndex = (low + high) >>> 1;
      }
    }

    private byte[] load(Page page) {
      if (page != buffered) {
        Objects.requireNonNull(file).read(page.position, page.size(), buffer);
        buffered = page;
      }
      return buffer.bytes();
    }
  }
}
