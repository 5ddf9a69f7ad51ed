package dev.millrace.runtime.memory;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * The memory of one task. Each buffer gets an equal share, so when it flushes or spills depends on
 * the data and the settings alone, and a retried task behaves as its first attempt did.
 */
public final class TaskMemory implements AutoCloseable {
  /** The setting for the bytes that all of one task's buffers may hold together. */
  public static final String TASK_BYTES = "millrace.memory.taskBytes";

  /** The setting for the local folder that takes spill files. */
  public static final String SPILL_FOLDER = "millrace.spill.dir";

  private static final long SMALLEST_SHARE = 2 << 10;
  private static final long LARGEST_SHARE = 1 << 30;

  private final Set<SpillFile> openFiles = new HashSet<>();
  private long budget = Runtime.getRuntime().maxMemory() / 4;
  private Path spillFolder = Paths.get(System.getProperty("java.io.tmpdir"));
  private Runnable progress = () -> {};
  private int shares;

  /** Takes the settings; {@code progress} is run whenever a spill file is read or written. */
  public void configure(Configuration conf, Runnable progress) {
    budget = conf.getLongBytes(TASK_BYTES, budget);
    spillFolder = Paths.get(conf.get(SPILL_FOLDER, spillFolder.toString()));
    this.progress = progress;
  }

  /** Adds a buffer to those that divide the budget. Call it before any row is processed. */
  public Share newShare() {
    shares++;
    return new Share();
  }

  @Override
  public void close() {
    new ArrayList<>(openFiles).forEach(SpillFile::close);
  }

  /** One buffer's part of the budget. */
  public final class Share {
    private Share() {}

    /** How many bytes the buffer may hold. */
    public int bytes() {
      return (int) Math.min(LARGEST_SHARE, Math.max(SMALLEST_SHARE, budget / shares));
    }

    /** Opens an empty file, which goes when it is closed or when the task ends. */
    public SpillFile newSpillFile() {
      SpillFile file = new SpillFile(spillFolder, progress, openFiles::remove);
      openFiles.add(file);
      return file;
    }
  }
}
