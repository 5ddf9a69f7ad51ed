package dev.millrace.runtime.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * A compression of text that the runtime has no library for, found by {@link
 * java.util.ServiceLoader}.
 */
public interface Codec {
  /** The name that pipelines use. */
  String name();

  /** Returns the plain bytes of a compressed stream. */
  InputStream decompress(InputStream in) throws IOException;

  /** Returns a stream that compresses into {@code out}. */
  OutputStream compress(OutputStream out) throws IOException;
}
