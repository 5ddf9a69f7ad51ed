package dev.millrace.runtime.io.text;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns text in the encoding that a table states into UTF-8. */
final class Encodings {
  private Encodings() {}

  static Charset of(Layout layout) {
    String name = layout.option("encoding");
    try {
      return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new MillraceException(
          "encoding: \"" + name + "\" is not known; examples are windows-1252, GBK and UTF-16", e);
    }
  }

  static InputStream toUtf8(InputStream in, Charset charset) {
    return charset.equals(StandardCharsets.UTF_8) ? in : new Utf8Stream(in, charset);
  }

  /**
   * Bytes that the encoding lacks come out as bad UTF-8, so that their row and column are named.
   */
  private static final class Utf8Stream extends InputStream {
    private static final String LONE_SURROGATE = String.valueOf(Character.MIN_LOW_SURROGATE);
    private static final int CHARS = 1 << 13;

    private final Reader reader;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(CHARS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS).flip();

    Utf8Stream(InputStream in, Charset charset) {
      CharsetDecoder decoder =
          charset
              .newDecoder()
              .onMalformedInput(CodingErrorAction.REPLACE)
              .onUnmappableCharacter(CodingErrorAction.REPLACE)
              .replaceWith(LONE_SURROGATE);
      reader = new InputStreamReader(in, decoder);
    }

    @Override
    public int read() throws IOException {
      return fill() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      if (!fill()) {
        return -1;
      }
      int count = Math.min(length, bytes.remaining());
      bytes.get(target, offset, count);
      return count;
    }

    private boolean fill() throws IOException {
      while (!bytes.hasRemaining()) {
        if (reader.read(chars) < 0) {
          return false;
        }
        chars.flip();
        bytes.clear();
        while (encoder.encode(chars, bytes, false).isError()) {
          chars.get();
          bytes.put((byte) 0xFF);
        }
        chars.compact();
        bytes.flip();
      }
      return true;
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }
}
