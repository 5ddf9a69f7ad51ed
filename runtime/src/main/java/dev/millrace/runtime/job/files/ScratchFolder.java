package dev.millrace.runtime.job.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A run's private folder. Opening one clears those that earlier runs left behind. */
public final class ScratchFolder implements Closeable {
  private static final String CHECKPOINTS = "finished";
  private static final long RESUMABLE_MILLIS = TimeUnit.DAYS.toMillis(3);

  private final HadoopFiles files;
  private final Path path;
  private final FolderLock lock;

  private ScratchFolder(HadoopFiles files, Path path, FolderLock lock) {
    this.files = files;
    this.path = path;
    this.lock = lock;
  }

  /**
   * Returns a new folder, or with {@code resume} that of a failed run with the same purpose.
   *
   * @param purpose the same for runs of one pipeline to the same outputs
   */
  public static ScratchFolder open(HadoopFiles files, Path root, String purpose, boolean resume)
      throws IOException {
    files.createPrivateFolder(root);
    ScratchFolder opened = null;
    for (FileStatus entry : files.list(root)) {
      boolean samePurpose = entry.getPath().getName().startsWith(purpose);
      boolean resumable = entry.isDirectory() && isResumable(files, entry);
      if (entry.isDirectory() && (samePurpose || !resumable)) {
        ScratchFolder left = tryOpen(files, entry.getPath());
        if (left != null && opened == null && resume && resumable) {
          opened = left;
        } else if (left != null) {
          left.discardAndClose();
        }
      }
    }
    // Another run's sweep can take a new folder before its maker has locked it.
    while (opened == null) {
      opened =
          tryOpen(
              files,
              new Path(
                  root, purpose + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong())));
    }
    return opened;
  }

  private static boolean isResumable(HadoopFiles files, FileStatus folder) throws IOException {
    return System.currentTimeMillis() - folder.getModificationTime() < RESUMABLE_MILLIS
        && files.exists(new Path(folder.getPath(), CHECKPOINTS));
  }

  private static @Nullable ScratchFolder tryOpen(HadoopFiles files, Path path) throws IOException {
    Optional<FolderLock> lock = FolderLocks.tryLock(files, path);
    return lock.isPresent() ? new ScratchFolder(files, path, lock.get()) : null;
  }

  /** A name that no other run has, and that a resumed run keeps. */
  public String runId() {
    return path.getName();
  }

  /** Returns an entry of the folder. */
  public Path resolve(String name) {
    return new Path(path, name);
  }

  /** Returns the file that records a finished job. */
  public Path checkpoint(String job) {
    return new Path(resolve(CHECKPOINTS), job);
  }

  /** The number of jobs that a later run could skip. */
  public int checkpoints() throws IOException {
    return files.list(resolve(CHECKPOINTS)).size();
  }

  /** Forgets which jobs have finished. */
  public void dropCheckpoints() throws IOException {
    files.delete(resolve(CHECKPOINTS));
  }

  /** Deletes all contents, so that closing deletes the folder. */
  public void discard() throws IOException {
    dropCheckpoints();
    for (FileStatus entry : files.list(path)) {
      if (!entry.getPath().getName().equals(FolderLock.FILE_NAME)) {
        files.delete(entry.getPath());
      }
    }
  }

  private void discardAndClose() throws IOException {
    try (lock) {
      discard();
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
