package dev.millrace.dsl.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The text of a .pipe file. Offsets count code points, and lines and columns count from 1. */
public final class SourceText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final int MAX_BYTES_PER_CHARACTER = 4;

  private final String name;
  private final int[] codePoints;
  private final int[] lineStarts;

  private SourceText(String name, String text) {
    this.name = name;
    int[] points = new int[text.codePointCount(0, text.length())];
    int[] starts = new int[points.length + 1];
    int lines = 1;
    for (int i = 0, at = 0; i < points.length; i++) {
      points[i] = text.codePointAt(at);
      at += Character.charCount(points[i]);
      if (points[i] == '\n' || (points[i] == '\r' && !text.startsWith("\n", at))) {
        starts[lines++] = i + 1;
      }
    }
    this.codePoints = points;
    this.lineStarts = Arrays.copyOf(starts, lines);
  }

  /**
   * Wraps text that is already in memory.
   *
   * @param name what messages call the file; it may include folders
   */
  public static SourceText of(String name, String text) {
    return new SourceText(name, text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
  }

  /**
   * Reads a file in UTF-8, or in UTF-16 if it starts with that byte-order mark.
   *
   * @throws CompileException if it is in neither
   */
  public static SourceText read(Path file) throws IOException {
    int enough = (Limits.SOURCE_LENGTH + 2) * MAX_BYTES_PER_CHARACTER;
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(enough);
    }
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean malformed =
        charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    SourceText source = of(file.toString(), text.flip().toString());
    if (malformed && source.length() <= Limits.SOURCE_LENGTH) {
      Span end = source.span(source.length(), source.length());
      throw new CompileException(
          List.of(new Diagnostic(end, "this file is not UTF-8", "save it as UTF-8")));
    }
    return source;
  }

  private static Charset charsetOf(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    return mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
  }

  /** What messages call the file. */
  public String name() {
    return name;
  }

  /** The name without its folders. */
  public String fileName() {
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  }

  /** The whole text, without a byte-order mark. */
  public String text() {
    return slice(0, length());
  }

  /** The number of code points. */
  public int length() {
    return codePoints.length;
  }

  /** Returns the place from {@code start} up to but excluding {@code end}. */
  public Span span(int start, int end) {
    return new Span.InText(this, start, end);
  }

  /** Returns the text from {@code start} up to but excluding {@code end}. */
  public String slice(int start, int end) {
    return new String(codePoints, start, end - start);
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  int startOfLine(int line) {
    return lineStarts[line - 1];
  }

  int endOfLine(int line) {
    int end = line < lineStarts.length ? lineStarts[line] : length();
    while (end > startOfLine(line)
        && (codePoints[end - 1] == '\n' || codePoints[end - 1] == '\r')) {
      end--;
    }
    return end;
  }
}
