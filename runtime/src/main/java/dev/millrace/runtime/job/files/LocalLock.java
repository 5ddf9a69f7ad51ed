package dev.millrace.runtime.job.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A lock of the operating system, which releases it when the process ends. */
final class LocalLock implements FolderLock {
  /** Closing any channel on a file drops the process's lock, so a held file is never reopened. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private LocalLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static Optional<FolderLock> tryLock(Path file) throws IOException {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    boolean locked = false;
    try {
      Object before = createAndIdentify(file);
      channel = FileChannel.open(file, StandardOpenOption.WRITE);
      // A holder deletes the file before it lets go, and a lock on a deleted file is worthless.
      locked = channel.tryLock() != null && Objects.equals(before, identify(file));
      return locked ? Optional.of(new LocalLock(file, channel)) : Optional.empty();
    } finally {
      if (!locked) {
        if (channel != null) {
          channel.close();
        }
        HELD.remove(file);
      }
    }
  }

  private static @Nullable Object createAndIdentify(Path file) throws IOException {
    try {
      return identify(Files.createFile(file));
    } catch (FileAlreadyExistsException e) {
      return identify(file);
    }
  }

  private static @Nullable Object identify(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  @Override
  public void checkHeld() throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString(), null, "the lock was deleted during the run");
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
      Files.deleteIfExists(Objects.requireNonNull(file.getParent()));
    } catch (DirectoryNotEmptyException expected) {
      // It holds work to resume from, or the next run's lock.
    } finally {
      HELD.remove(file);
    }
  }
}
