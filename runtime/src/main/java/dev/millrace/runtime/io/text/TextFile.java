package dev.millrace.runtime.io.text;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Layout;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;

/** A text file as UTF-8, whatever its compression and encoding. */
public final class TextFile {
  /** The setting that limits the size of a row, in bytes. */
  public static final String MAX_ROW_BYTES = "millrace.input.maxRowBytes";

  private static final int DEFAULT_MAX_ROW_BYTES = 8 << 20;
  private static final int OPENING_BYTES = 1 << 20;

  private final Configuration conf;
  private final Layout layout;
  final DataFile file;

  /** Describes a file of a table. */
  public TextFile(Configuration conf, Layout layout, DataFile file) {
    this.conf = conf;
    this.layout = layout;
    this.file = file;
  }

  /** Whether the file's bytes are its text, so that it can be read from any offset. */
  public static boolean isPlain(Layout layout, DataFile file) {
    return Compression.ofFile(file.path().getName()) == Compression.NONE
        && Encodings.of(layout).equals(StandardCharsets.UTF_8);
  }

  /** Returns a scanner for many rows, with the configured limit on their size. */
  static RowScanner newScanner(Configuration conf) {
    return new RowScanner(RowScanner.LARGE_CHUNK, maxRowBytes(conf));
  }

  private static int maxRowBytes(Configuration conf) {
    return (int)
        Math.max(1, Math.min(1 << 30, conf.getLongBytes(MAX_ROW_BYTES, DEFAULT_MAX_ROW_BYTES)));
  }

  /** Returns the start of the text, enough to find the header in. */
  public byte[] opening() throws IOException {
    try (InputStream in = open()) {
      return in.readNBytes(OPENING_BYTES);
    }
  }

  /** Returns a scanner of the rows behind the preamble. */
  public RowScanner rows(Preamble preamble) throws IOException {
    return newScanner(conf).open(open(), Long.MAX_VALUE).start(preamble.syntax, preamble.length);
  }

  boolean startsWith(byte[] prefix) throws IOException {
    try (InputStream in = open()) {
      return Arrays.equals(in.readNBytes(prefix.length), prefix);
    }
  }

  InputStream open() throws IOException {
    return decode(openPlain(0));
  }

  /** Opens the text that about the first {@code storedBytes} of the file hold. */
  InputStream openSample(long storedBytes) throws IOException {
    long[] consumed = {0};
    InputStream counted =
        new FilterInputStream(openPlain(0)) {
          @Override
          public int read(byte[] target, int offset, int length) throws IOException {
            int count = in.read(target, offset, length);
            consumed[0] += Math.max(0, count);
            return count;
          }
        };
    return new FilterInputStream(decode(counted)) {
      private long given;

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        int count =
            consumed[0] > storedBytes && given > storedBytes ? -1 : in.read(target, offset, length);
        given += count;
        return count;
      }
    };
  }

  InputStream openPlain(long offset) throws IOException {
    return FileAccess.open(conf, file.path(), offset);
  }

  private InputStream decode(InputStream stored) throws IOException {
    try {
      return Encodings.toUtf8(
          Compression.ofFile(file.path().getName()).decompress(stored), Encodings.of(layout));
    } catch (IOException | RuntimeException e) {
      stored.close();
      throw e;
    }
  }

  /** Counts the line ends before an offset in the text, which takes reading up to it. */
  long linesBefore(long offset, Syntax syntax) throws IOException {
    byte[] buffer = new byte[RowScanner.LARGE_CHUNK];
    long lines = 0;
    try (InputStream in = open()) {
      for (long left = offset; left > 0; left -= buffer.length) {
        int count = in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
        for (int at = 0; at < count; at++) {
          lines += buffer[at] == syntax.lineEnd ? 1 : 0;
        }
      }
    }
    return lines;
  }

  /** Returns the failure for a row that never ended, in rows scanned from {@code start}. */
  MillraceException unendingRow(RowScanner rows, long start, Syntax syntax) throws IOException {
    long line = linesBefore(start, syntax) + rows.linesBefore() + 1;
    return new MillraceException(file + ":" + line + ": " + describe(rows.ending(), syntax));
  }

  private String describe(RowScanner.Ending ending, Syntax syntax) {
    String aboutQuotes =
        "; close the quote or, if quotes are plain text in this file, read it with csv(quote: \"\")";
    switch (ending) {
      case INSIDE_QUOTES:
        return "a quote opens in this row and is never closed" + aboutQuotes;
      case TOO_MANY_FIELDS:
        return "the row has more than "
            + RowIndex.MOST_FIELDS
            + " fields; its line ends may be missing";
      default:
        String tooLong =
            "the row is longer than "
                + maxRowBytes(conf)
                + " bytes (-D "
                + MAX_ROW_BYTES
                + " raises the limit)";
        return syntax.quote == Syntax.NO_QUOTE
            ? tooLong
            : tooLong + ", perhaps as a quote is never closed" + aboutQuotes;
    }
  }
}
