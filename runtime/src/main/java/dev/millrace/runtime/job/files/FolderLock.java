package dev.millrace.runtime.job.files;

import java.io.Closeable;
import java.io.IOException;

/** One run's sole use of a folder. It does not outlast a process that was killed. */
public interface FolderLock extends Closeable {
  /** The name of the lock's file in the folder. */
  String FILE_NAME = "lock";

  /** Throws if another run has taken the folder over. */
  void checkHeld() throws IOException;

  /** Releases the lock, and deletes the folder if nothing else is left in it. */
  @Override
  void close() throws IOException;
}
