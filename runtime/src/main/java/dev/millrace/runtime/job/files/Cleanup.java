package dev.millrace.runtime.job.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.MultipleIOException;

/** Runs every step of a clean-up, even when some fail. */
public final class Cleanup {
  private Cleanup() {}

  /** Closes each in order, and then throws what any of them threw. */
  public static void closeAll(List<? extends Closeable> steps) throws IOException {
    List<IOException> failures = new ArrayList<>();
    for (Closeable step : steps) {
      try {
        step.close();
      } catch (IOException e) {
        failures.add(e);
      }
    }
    if (!failures.isEmpty()) {
      throw MultipleIOException.createIOException(failures);
    }
  }
}
