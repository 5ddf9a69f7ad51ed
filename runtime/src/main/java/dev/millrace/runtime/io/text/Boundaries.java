package dev.millrace.runtime.io.text;

import dev.millrace.runtime.io.Slice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves offsets in a plain file to row boundaries. From the middle of a file, a line end cannot be
 * told from one inside quotes, so a reader guesses. The reader before it makes the same guess and
 * finds out, on getting there, whether it was right.
 */
public final class Boundaries {
  private static final int WINDOW_BYTES = 1 << 15;
  private static final int MOST_CANDIDATES = 100;
  private static final int ROWS_AS_EVIDENCE = 8;

  private final TextFile text;
  private final Preamble preamble;

  /** Prepares to find the boundaries of a file's rows. */
  public Boundaries(TextFile text, Preamble preamble) {
    this.text = text;
    this.preamble = preamble;
  }

  /** Returns where the rows of a slice with this end start or stop. */
  long resolve(long offset, Slice.Kind kind) throws IOException {
    if (offset <= preamble.length || offset >= text.file.length() || kind == Slice.Kind.EXACT) {
      return Math.max(offset, preamble.length);
    }
    long lineStart = offset - 1;
    try (InputStream in = text.openPlain(lineStart)) {
      for (byte[] window = in.readNBytes(WINDOW_BYTES);
          window.length > 0;
          window = in.readNBytes(WINDOW_BYTES)) {
        int lineEnd = indexOf(window, 0, preamble.syntax.lineEnd);
        if (lineEnd >= 0) {
          return lineStart + likelyRowStart(window, lineEnd + 1);
        }
        lineStart += window.length;
      }
    }
    return text.file.length();
  }

  private int likelyRowStart(byte[] window, int firstLine) throws IOException {
    if (indexOf(window, firstLine, preamble.syntax.quote) < 0) {
      return firstLine;
    }
    RowScanner rows = new RowScanner(RowScanner.SMALL_CHUNK, WINDOW_BYTES);
    int line = firstLine;
    for (int tried = 0; tried < MOST_CANDIDATES && line > 0; tried++) {
      rows.open(new ByteArrayInputStream(window, line, window.length - line), Long.MAX_VALUE);
      if (looksLikeRows(rows.start(preamble.syntax, 0))) {
        return line;
      }
      line = indexOf(window, line, preamble.syntax.lineEnd) + 1;
    }
    return firstLine;
  }

  private boolean looksLikeRows(RowScanner rows) throws IOException {
    int seen = 0;
    for (; seen < ROWS_AS_EVIDENCE && rows.next(); seen++) {
      if (rows.isMalformed()
          || rows.isNearStrayQuote()
          || (rows.fields() != preamble.fields && !rows.isBlank())) {
        return false;
      }
    }
    return seen > 0;
  }

  private static int indexOf(byte[] bytes, int from, int wanted) {
    for (int at = from; at < bytes.length; at++) {
      if (bytes[at] == wanted) {
        return at;
      }
    }
    return -1;
  }

  /** Whether the guess of where a slice starts is wrong. It reads the file up to there. */
  public boolean isMisguessed(Slice slice) throws IOException {
    long guess = resolve(slice.start(), slice.kind());
    try (RowScanner rows = text.rows(preamble)) {
      return advance(rows, preamble.length, guess) != guess;
    }
  }

  /** Returns these slices, which cover the file in order, with true boundaries. */
  public List<Slice> exact(List<Slice> slices) throws IOException {
    List<Slice> exact = new ArrayList<>();
    try (RowScanner rows = text.rows(preamble)) {
      long start = preamble.length;
      for (Slice slice : slices) {
        long end =
            slice.end() == text.file.length() ? slice.end() : advance(rows, start, slice.end());
        exact.add(new Slice(text.file, start, end, Slice.Kind.EXACT));
        start = end;
      }
    }
    return exact;
  }

  /** Scans from the boundary {@code from} to the first one at or after {@code wanted}. */
  private long advance(RowScanner rows, long from, long wanted) throws IOException {
    long at = from;
    while (at < wanted && rows.next()) {
      at = rows.endOffset();
    }
    if (rows.ending() != RowScanner.Ending.COMPLETE) {
      throw text.unendingRow(rows, preamble.length, preamble.syntax);
    }
    return Math.min(at, text.file.length());
  }
}
