package dev.millrace.runtime.job.files;

import dev.millrace.runtime.io.DataFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** A name for a sequence of values, which differs whenever they do. */
public final class Digest {
  private static final int KEPT_BYTES = 16;

  private final MessageDigest digest;

  /** Starts with no values. */
  public Digest() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  /** Adds bytes. */
  public Digest add(byte[] bytes) {
    add(bytes.length);
    digest.update(bytes);
    return this;
  }

  /** Adds a number. */
  public Digest add(long number) {
    digest.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    return this;
  }

  /** Adds a text, or the lack of one. */
  public Digest add(@Nullable String text) {
    return text == null ? add(-1) : add(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Adds files by their paths, sizes and times. */
  public Digest add(List<DataFile> files) {
    add(files.size());
    for (DataFile file : files) {
      add(file.path().toString()).add(file.length()).add(file.modified());
    }
    return this;
  }

  /** Returns the name, in hexadecimal digits. */
  public String finish() {
    return StringUtils.byteToHexString(digest.digest(), 0, KEPT_BYTES);
  }
}
