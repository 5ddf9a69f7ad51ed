package dev.millrace.runtime.io.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Steps through the rows of a UTF-8 stream, a chunk that fits the processor's cache at a time. */
public final class RowScanner implements Closeable {
  /** A chunk size for reading many rows. */
  public static final int LARGE_CHUNK = 1 << 16;

  /** A chunk size for looking at a few. */
  public static final int SMALL_CHUNK = 1 << 10;

  /** Why a stream's rows ended. */
  public enum Ending {
    COMPLETE,
    INSIDE_QUOTES,
    TOO_MANY_FIELDS,
    ROW_TOO_LONG
  }

  /** One byte is left free, so that the byte before any line end can be read. */
  private static final int FIRST = 1;

  private final RowIndex index = new RowIndex();
  private final int chunkBytes;
  private final int maxRowBytes;
  private InputStream in = InputStream.nullInputStream();
  private Syntax syntax = Syntax.LINES;
  private byte[] bytes = new byte[FIRST];
  private int limit;
  private long unread;
  private int indexed;
  private long chunkOffset;
  private long chunkLines;
  private Ending ending = Ending.COMPLETE;
  private int carriageReturn;
  private int separatorExtra;
  private boolean anyMalformed;
  private int row;
  private int first;
  private int last;
  private int rowEnd;

  /** Creates a scanner that gives up on a row longer than {@code maxRowBytes}. */
  public RowScanner(int chunkBytes, int maxRowBytes) {
    this.chunkBytes = Math.min(chunkBytes, maxRowBytes);
    this.maxRowBytes = maxRowBytes;
  }

  /** Takes a stream, which it will close, and reads a first chunk of its {@code length} bytes. */
  public RowScanner open(InputStream stream, long length) throws IOException {
    in = stream;
    unread = length;
    limit = FIRST;
    chunkOffset = 0;
    fill(chunkBytes);
    return this;
  }

  /** Whether the stream, which has only been opened, starts with these bytes. */
  boolean startsWith(byte[] prefix) {
    return Arrays.equals(
        bytes, FIRST, Math.min(limit, FIRST + prefix.length), prefix, 0, prefix.length);
  }

  /** All of a stream that has only been opened, or null if it is longer than a chunk. */
  byte @Nullable [] content() {
    return unread == 0 ? Arrays.copyOfRange(bytes, FIRST, limit) : null;
  }

  /** Starts on the rows that follow the first {@code skipped} bytes. */
  public RowScanner start(Syntax syntax, long skipped) throws IOException {
    this.syntax = syntax;
    carriageReturn = syntax.lineEnd == '\r' ? Syntax.NO_QUOTE : '\r';
    separatorExtra = syntax.separator.length - 1;
    while (chunkOffset + limit - FIRST < skipped && unread > 0) {
      discard(limit);
      fill(chunkBytes);
    }
    discard((int) Math.min(limit, FIRST + skipped - chunkOffset));
    chunkLines = 0;
    ending = Ending.COMPLETE;
    indexed = FIRST;
    index.rows = 0;
    row = -1;
    return this;
  }

  /** Moves to the next row. After false, see {@link #ending}. */
  public boolean next() throws IOException {
    if (++row >= index.rows && !nextChunk()) {
      return false;
    }
    first = last;
    last = index.rowEnds[row];
    int end = index.ends[last];
    while (bytes[end - 1] == carriageReturn) { // CRLF written in Windows' text mode has two.
      end--;
    }
    rowEnd = end;
    return true;
  }

  private boolean nextChunk() throws IOException {
    chunkLines += index.hasQuotedLineEnd ? lineEndsBefore(indexed) : index.rows;
    discard(indexed);
    row = 0;
    first = 0;
    last = 0;
    for (long wanted = Math.max(chunkBytes, limit); ; wanted *= 2) {
      fill((int) Math.min(wanted, maxRowBytes + 1L));
      if (unread == 0 && limit > FIRST && bytes[limit - 1] != syntax.lineEnd) {
        bytes[limit++] = syntax.lineEnd;
      }
      index.index(syntax, bytes, FIRST, limit);
      indexed = index.rows == 0 ? FIRST : index.ends[index.rowEnds[index.rows - 1]] + 1;
      anyMalformed = !index.malformed.isEmpty();
      if (index.rows > 0 || limit == FIRST) {
        return index.rows > 0;
      }
      if (index.isFull()) {
        ending = Ending.TOO_MANY_FIELDS;
        return false;
      }
      if (unread == 0 || wanted > maxRowBytes) {
        ending = unread == 0 ? Ending.INSIDE_QUOTES : Ending.ROW_TOO_LONG;
        return false;
      }
    }
  }

  private void discard(int end) {
    System.arraycopy(bytes, end, bytes, FIRST, limit - end);
    chunkOffset += end - FIRST;
    limit -= end - FIRST;
  }

  private void fill(int size) throws IOException {
    int capacity = FIRST + size + 1 + RowIndex.BLOCK;
    if (bytes.length < capacity) {
      bytes = Arrays.copyOf(bytes, capacity);
    }
    while (unread > 0 && limit < FIRST + size) {
      int count = in.read(bytes, limit, (int) Math.min(unread, FIRST + size - limit));
      unread = count < 0 ? 0 : unread - count;
      limit += Math.max(0, count);
    }
  }

  /** Why {@link #next} gave false. */
  public Ending ending() {
    return ending;
  }

  /** The array that holds the row, with spare bytes behind it. */
  public byte[] bytes() {
    return bytes;
  }

  /** The number of fields in the row. */
  public int fields() {
    return last - first;
  }

  /** Where a field starts, with its quote. */
  public int from(int field) {
    return index.ends[first + field] + 1;
  }

  /** Where a field ends. */
  public int to(int field) {
    int next = first + field + 1;
    return next == last ? rowEnd : index.ends[next] - separatorExtra;
  }

  /** Whether text follows a closing quote in the row. */
  public boolean isMalformed() {
    return anyMalformed && index.malformed.get(row);
  }

  /** Whether the row is nothing but spaces. */
  public boolean isBlank() {
    return fields() == 1 && Spaces.skip(bytes, from(0), rowEnd) == rowEnd;
  }

  /** Whether the row is known to be ASCII. */
  public boolean isAscii() {
    return index.isAscii();
  }

  /** Whether the row may hold a doubled quote. */
  public boolean mayHaveDoubledQuote() {
    return index.hasDoubledQuote;
  }

  boolean isNearStrayQuote() {
    return index.hasStrayQuote;
  }

  /** The row as the file has it, without its line end. */
  public String text() {
    return new String(bytes, from(0), rowEnd - from(0), StandardCharsets.UTF_8);
  }

  /** The offset in the stream at which the next row starts. */
  public long endOffset() {
    return chunkOffset + index.ends[last] + 1 - FIRST;
  }

  /** The number of line ends from {@link #start} to this row, or to the one that never ended. */
  public long linesBefore() {
    return chunkLines + (index.hasQuotedLineEnd ? lineEndsBefore(from(0)) : row);
  }

  private int lineEndsBefore(int end) {
    int count = 0;
    for (int at = FIRST; at < end; at++) {
      count += bytes[at] == syntax.lineEnd ? 1 : 0;
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
