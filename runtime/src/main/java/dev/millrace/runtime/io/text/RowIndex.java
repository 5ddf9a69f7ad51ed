package dev.millrace.runtime.io.text;

import dev.millrace.runtime.bytes.Words;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds where the fields and rows of a chunk end. One pass tests eight bytes at a time and leaves a
 * bit for each delimiter; a second turns the bits into positions. Neither branches on the data, so
 * the lengths of fields cause no mispredictions. Only blocks with quotes take a slower way.
 */
final class RowIndex {
  /** The bytes that one word of marks covers. A chunk needs this many spare bytes behind it. */
  static final int BLOCK = 64;

  /** Indexing stops after this many fields, which bounds its memory. */
  static final int MOST_FIELDS = 1_000_000;

  private static final int SEGMENT = 16 * BLOCK;
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW = 0x7F * ONES;
  private static final long HIGH = ~LOW;

  /** Multiplying by this gathers the high bits of all eight bytes in the highest. */
  private static final long GATHER = 0x0002040810204081L;

  /** The position of the last byte of each delimiter, after one for the byte before the chunk. */
  int[] ends = new int[2 * SEGMENT];

  /** For each row, the index in {@link #ends} of its line end. */
  int[] rowEnds = new int[2 * SEGMENT];

  int rows;
  boolean hasDoubledQuote;
  boolean hasStrayQuote;
  boolean hasQuotedLineEnd;

  /** The rows in which text follows a closing quote. */
  final BitSet malformed = new BitSet();

  private final byte[] delimiterMarks = new byte[SEGMENT / Byte.SIZE];
  private final byte[] quoteMarks = new byte[SEGMENT / Byte.SIZE];
  private Syntax syntax = Syntax.LINES;
  private int count;
  private long union;
  private boolean inQuotes;
  private int closingQuote;

  /**
   * Indexes the complete rows from {@code from} up to {@code to}; it overwrites the spare bytes.
   */
  void index(Syntax syntax, byte[] bytes, int from, int to) {
    this.syntax = syntax;
    Arrays.fill(bytes, to, to + BLOCK, (byte) (syntax.separator[0] == 0 ? 'x' : 0));
    ends[0] = from - 1;
    count = 1;
    rows = 0;
    union = 0;
    closingQuote = -2;
    inQuotes = false;
    hasDoubledQuote = false;
    hasStrayQuote = false;
    hasQuotedLineEnd = false;
    malformed.clear();
    for (int at = from; at < to && !isFull(); at += SEGMENT) {
      indexSegment(bytes, at, Math.min(SEGMENT, to - at + BLOCK - 1) / BLOCK);
    }
  }

  boolean isFull() {
    return count > MOST_FIELDS;
  }

  boolean isAscii() {
    return (union & HIGH) == 0;
  }

  private void indexSegment(byte[] bytes, int from, int blocks) {
    if (count + SEGMENT >= ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    if (rows + SEGMENT >= rowEnds.length) {
      rowEnds = Arrays.copyOf(rowEnds, 2 * rowEnds.length);
    }
    int words = blocks * BLOCK / Long.BYTES;
    boolean hasQuote = markDelimiters(bytes, from, words);
    if (!hasQuote && isOutsideQuotedField()) {
      collect(bytes, from, 0, blocks);
      return;
    }
    markQuotes(bytes, from, words);
    for (int block = 0; block < blocks; block++) {
      long quotes = Words.little(quoteMarks, block * Long.BYTES);
      if (quotes == 0 && isOutsideQuotedField()) {
        collect(bytes, from, block, block + 1);
      } else {
        collectWithQuotes(
            bytes, from + block * BLOCK, quotes | Words.little(delimiterMarks, block * Long.BYTES));
      }
    }
  }

  private boolean isOutsideQuotedField() {
    return !inQuotes && closingQuote <= ends[count - 1] && syntax.separator.length == 1;
  }

  /** Marks separators and line ends, and returns whether there may be a quote among them. */
  private boolean markDelimiters(byte[] bytes, int from, int words) {
    long separators = (syntax.separator[0] & 0x7F) * ONES;
    long lineEnds = syntax.lineEnd * ONES;
    long quotes = (syntax.quote & 0x7F) * ONES;
    byte[] marks = delimiterMarks;
    long noQuote = -1;
    long all = 0;
    for (int index = 0; index < words; index++) {
      long word = Words.little(bytes, from + index * Long.BYTES);
      long low = word & LOW;
      // Adding 0x7F to seven bits sets the eighth unless they are all zero.
      long other = (((low ^ separators) + LOW) & ((low ^ lineEnds) + LOW)) | word;
      marks[index] = (byte) (((~other & HIGH) * GATHER) >>> 56);
      noQuote &= (low ^ quotes) + LOW;
      all |= word;
    }
    union |= all;
    return (noQuote & HIGH) != HIGH && syntax.quote != Syntax.NO_QUOTE;
  }

  /** Marks quotes, and the first byte of a separator beyond ASCII, which the first pass misses. */
  private void markQuotes(byte[] bytes, int from, int words) {
    mark(bytes, from, words, syntax.quote == Syntax.NO_QUOTE ? syntax.lineEnd : syntax.quote, 0);
    if (syntax.separator[0] < 0) {
      mark(bytes, from, words, syntax.separator[0], -1);
    }
  }

  private void mark(byte[] bytes, int from, int words, int wanted, int kept) {
    long pattern = (wanted & 0xFF) * ONES;
    byte[] marks = quoteMarks;
    for (int index = 0; index < words; index++) {
      long difference = Words.little(bytes, from + index * Long.BYTES) ^ pattern;
      long same = ~(((difference & LOW) + LOW) | difference) & HIGH;
      marks[index] = (byte) (((same * GATHER) >>> 56) | (marks[index] & kept));
    }
  }

  private void collect(byte[] bytes, int from, int firstBlock, int endBlock) {
    int[] positions = ends;
    int[] lastFields = rowEnds;
    int lineEnd = syntax.lineEnd;
    int next = count;
    int row = rows;
    for (int block = firstBlock; block < endBlock; block++) {
      int base = from + block * BLOCK;
      for (long marks = Words.little(delimiterMarks, block * Long.BYTES);
          marks != 0;
          marks &= marks - 1) {
        int at = base + Long.numberOfTrailingZeros(marks);
        positions[next] = at;
        lastFields[row] = next++; // Overwritten until the row really ends.
        row += ((bytes[at] ^ lineEnd) - 1) >>> 31;
      }
    }
    count = next;
    rows = row;
  }

  private void collectWithQuotes(byte[] bytes, int base, long allMarks) {
    for (long marks = allMarks; marks != 0; marks &= marks - 1) {
      int at = base + Long.numberOfTrailingZeros(marks);
      byte unit = bytes[at];
      if (unit == syntax.quote) {
        passQuote(at);
      } else if (inQuotes) {
        hasQuotedLineEnd |= unit == syntax.lineEnd;
      } else if (unit == syntax.lineEnd) {
        endField(bytes, at, at);
        rowEnds[rows++] = count - 1;
      } else if (syntax.separator.length == 1 || startsSeparator(bytes, at)) {
        endField(bytes, at, at + syntax.separator.length - 1);
      }
    }
  }

  private void passQuote(int at) {
    if (inQuotes) {
      inQuotes = false;
      closingQuote = at;
    } else if (at == ends[count - 1] + 1) {
      inQuotes = true;
    } else if (at == closingQuote + 1) {
      inQuotes = true;
      hasDoubledQuote = true;
    } else {
      hasStrayQuote = true; // As in 5" nail: it is part of the text.
    }
  }

  private boolean startsSeparator(byte[] bytes, int at) {
    byte[] separator = syntax.separator;
    int end = Math.min(bytes.length, at + separator.length);
    return at > ends[count - 1] && Arrays.equals(bytes, at, end, separator, 0, separator.length);
  }

  private void endField(byte[] bytes, int delimiter, int last) {
    if (closingQuote > ends[count - 1]) {
      for (int at = closingQuote + 1; at < delimiter; at++) {
        if (bytes[at] != ' ' && bytes[at] != '\r') {
          malformed.set(rows);
        }
      }
    }
    ends[count++] = last;
  }
}
