package dev.millrace.runtime.io.text;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.Layout;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Gathers rows of UTF-8 and writes them in an output's encoding and compression. */
public final class TextOutput implements Closeable {
  private static final int FLUSH_BYTES = 1 << 16;

  private final ByteSink buffer = new ByteSink(1 << 12);
  private final Charset charset;
  private final OutputStream out;
  private final @Nullable Writer encoded;

  /** Writes to a stream, which it will close. */
  public TextOutput(Layout layout, OutputStream stream) throws IOException {
    charset = Encodings.of(layout);
    out = Compression.ofOutput(layout).compress(stream);
    encoded =
        charset.equals(StandardCharsets.UTF_8)
            ? null
            : new OutputStreamWriter(out, charset.newEncoder());
  }

  /** Roughly how much memory one holds. */
  public static long memoryBytes(Layout layout) {
    return Compression.ofOutput(layout) == Compression.NONE ? 4L * FLUSH_BYTES : 10L << 20;
  }

  /** Where to append the current row. */
  public ByteSink buffer() {
    return buffer;
  }

  /** Starts the text with a byte-order mark, if its encoding has one and does not add it itself. */
  public void writeByteOrderMark() {
    if (charset.name().startsWith("UTF-") && !charset.equals(StandardCharsets.UTF_16)) {
      buffer.write(new byte[] {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF}, 0, 3);
    }
  }

  /** Ends the current row. */
  public void endRow() throws IOException {
    buffer.writeByte('\n');
    if (buffer.length() >= FLUSH_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    int length = buffer.length();
    buffer.setLength(0);
    if (encoded == null) {
      out.write(buffer.bytes(), 0, length);
      return;
    }
    String text = new String(buffer.bytes(), 0, length, StandardCharsets.UTF_8);
    try {
      encoded.write(text);
    } catch (CharacterCodingException e) {
      CharsetEncoder encoder = charset.newEncoder();
      String row = text.lines().filter(line -> !encoder.canEncode(line)).findFirst().orElse(text);
      throw new MillraceException(
          "the row "
              + Misfit.show(row)
              + " has a character that "
              + charset
              + " lacks; write UTF-8 instead",
          e);
    }
  }

  @Override
  public void close() throws IOException {
    try (Closeable unused = encoded == null ? out : encoded) {
      flush();
    }
  }
}
