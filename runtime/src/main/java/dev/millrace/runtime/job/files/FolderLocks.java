package dev.millrace.runtime.job.files;

import dev.millrace.runtime.io.FileAccess;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/** Takes the kind of {@link FolderLock} that a file system supports. */
public final class FolderLocks {
  private static final int ATTEMPTS = 3;

  private FolderLocks() {}

  /** Creates a private folder if need be and locks it; empty if a live run holds it. */
  public static Optional<FolderLock> tryLock(HadoopFiles files, Path folder) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        files.createPrivateFolder(folder);
        Path file = new Path(folder, FolderLock.FILE_NAME);
        return FileAccess.isLocal(folder)
            ? LocalLock.tryLock(HadoopFiles.toLocal(file))
            : LeaseLock.tryLock(files, file);
      } catch (NoSuchFileException e) {
        // The previous holder deleted the folder just now.
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }
}
