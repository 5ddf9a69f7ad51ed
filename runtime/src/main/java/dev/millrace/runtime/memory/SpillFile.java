package dev.millrace.runtime.memory;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/** A private temporary file. On Unix it has no name once open, so a killed task leaves nothing. */
public final class SpillFile implements AutoCloseable {
  private final Path folder;
  private final Runnable progress;
  private final Consumer<SpillFile> onClose;
  private final FileChannel channel;
  private long length;

  SpillFile(Path folder, Runnable progress, Consumer<SpillFile> onClose) {
    this.folder = folder;
    this.progress = progress;
    this.onClose = onClose;
    try {
      channel =
          FileChannel.open(
              Files.createTempFile(folder, "millrace-", ".spill"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  /** How many bytes have been appended. */
  public long length() {
    return length;
  }

  /** Appends part of an array. */
  public void append(byte[] bytes, int offset, int count) {
    ByteBuffer source = ByteBuffer.wrap(bytes, offset, count);
    try {
      while (source.hasRemaining()) {
        length += channel.write(source, length);
      }
    } catch (IOException e) {
      throw failure(folder, e);
    }
    progress.run();
  }

  /** Replaces the content of {@code target} with {@code count} bytes from {@code position}. */
  public void read(long position, int count, ByteSink target) {
    target.setLength(0);
    ByteBuffer buffer = ByteBuffer.wrap(target.reserve(count), 0, count);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, position + buffer.position()) < 0) {
          throw new EOFException("a spill file ended early");
        }
      }
    } catch (IOException e) {
      throw failure(folder, e);
    }
    target.setLength(count);
    progress.run();
  }

  @Override
  public void close() {
    onClose.accept(this);
    try {
      channel.close();
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  private static MillraceException failure(Path folder, IOException cause) {
    return new MillraceException(
        "cannot spill rows to "
            + folder
            + " ("
            + cause
            + "); choose another folder with -D "
            + TaskMemory.SPILL_FOLDER,
        cause);
  }
}
