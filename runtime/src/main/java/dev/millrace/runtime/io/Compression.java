package dev.millrace.runtime.io;

import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ServiceLoader;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;

/** The ways in which a text file may be compressed. None needs Hadoop's native library. */
public enum Compression {
  NONE(""),
  GZIP(".gz"),
  BZIP2(".bz2"),
  ZSTD(".zst");

  private static final int BUFFER_BYTES = 1 << 16;

  private final String extension;

  Compression(String extension) {
    this.extension = extension;
  }

  /** Returns the compression that a file's name shows. */
  public static Compression ofFile(String name) {
    for (Compression compression : values()) {
      int length = compression.extension.length();
      if (length > 0
          && name.regionMatches(true, name.length() - length, compression.extension, 0, length)) {
        return compression;
      }
    }
    return NONE;
  }

  /** Returns the compression that an output asks for. */
  public static Compression ofOutput(Layout layout) {
    String name = layout.option("compression", "none");
    for (Compression compression : values()) {
      if (compression.name().equalsIgnoreCase(name)) {
        return compression;
      }
    }
    throw new MillraceException(
        "compression: \"" + name + "\" is not one of gzip, bzip2, zstd and none");
  }

  /** The end of a compressed file's name, with its dot. */
  public String extension() {
    return extension;
  }

  /** Returns the plain bytes of a stream. */
  public InputStream decompress(InputStream in) throws IOException {
    switch (this) {
      case NONE:
        return in;
      case GZIP:
        return new GZIPInputStream(in, BUFFER_BYTES);
      case BZIP2:
        return bzip2().createInputStream(in);
      default:
        return plugIn().decompress(in);
    }
  }

  /** Returns a stream that compresses into {@code out}. */
  public OutputStream compress(OutputStream out) throws IOException {
    switch (this) {
      case NONE:
        return out;
      case GZIP:
        return new GZIPOutputStream(out, BUFFER_BYTES);
      case BZIP2:
        return bzip2().createOutputStream(out);
      default:
        return plugIn().compress(out);
    }
  }

  private static BZip2Codec bzip2() {
    Configuration conf = new Configuration(false);
    conf.set("io.compression.codec.bzip2.library", "java-builtin");
    BZip2Codec codec = new BZip2Codec();
    codec.setConf(conf);
    return codec;
  }

  private Codec plugIn() {
    for (Codec codec : ServiceLoader.load(Codec.class)) {
      if (codec.name().equalsIgnoreCase(name())) {
        return codec;
      }
    }
    throw new MillraceException(extension + " files need millrace-formats on the class path");
  }
}
