package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CancellationException;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.util.DiskChecker.DiskErrorException;

/** Words for whatever stopped a run. */
public final class Failures {
  private Failures() {}

  /** Returns a failure whose message is fit to show, with the original as its cause. */
  public static RuntimeException explain(Throwable failure) {
    if (failure instanceof MillraceException || failure instanceof CancellationException) {
      return (RuntimeException) failure;
    }
    Throwable cause = failure.getCause();
    if (cause != null
        && (cause instanceof MillraceException
            || failure instanceof UncheckedIOException
            || failure instanceof FSError)) {
      return explain(cause);
    }
    return new MillraceException(describe(failure), failure);
  }

  private static String describe(Throwable failure) {
    String message = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    if (failure instanceof AccessDeniedException) {
      return message + ": permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return message + ": no such file or folder";
    } else if (failure instanceof FileAlreadyExistsException) {
      return message + " is a file, where a folder is needed";
    } else if (failure instanceof DiskErrorException) {
      return "no space left for temporary files, or no right to write them; free some, or choose another folder with -D millrace.scratch.dir=FOLDER";
    } else if (failure instanceof OutOfMemoryError) {
      return "out of memory (" + message + "); give the JVM more, as with MILLRACE_OPTS=-Xmx4g";
    } else if (failure instanceof NumberFormatException) {
      return "a setting is not a number (" + message + ")";
    }
    return failure instanceof IOException && failure.getMessage() != null
        ? message
        : failure.toString();
  }
}
