package dev.millrace.cli.log;

import com.google.common.base.Throwables;
import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/**
 * The logger of all libraries. It is silent by default, but remembers why a local job failed, which
 * Hadoop tells only to its log.
 */
public final class HadoopLog extends LegacyAbstractLogger {
  private static final long serialVersionUID = 1L;
  private static final String JOB_RUNNER = "org.apache.hadoop.mapred.LocalJobRunner";

  private static volatile @Nullable PrintStream shownOn;
  private static volatile @Nullable Throwable firstFailure;

  HadoopLog(String name) {
    this.name = name;
  }

  /** Starts a run's log, on a stream or, with null, nowhere. */
  public static void show(@Nullable PrintStream stream) {
    shownOn = stream;
    firstFailure = null;
  }

  /** Whether the log was asked for. */
  public static boolean isShown() {
    return shownOn != null;
  }

  /** The root cause of the first failure that the local job runner logged. */
  public static Optional<Throwable> firstFailure() {
    return Optional.ofNullable(firstFailure).map(Throwables::getRootCause);
  }

  @Override
  protected void handleNormalizedLoggingCall(
      Level level,
      @Nullable Marker marker,
      String pattern,
      Object @Nullable [] arguments,
      @Nullable Throwable thrown) {
    if (thrown != null && firstFailure == null && name.equals(JOB_RUNNER)) {
      firstFailure = thrown;
    }
    PrintStream stream = shownOn;
    if (stream != null) {
      stream.println(
          level
              + " "
              + name.substring(name.lastIndexOf('.') + 1)
              + ": "
              + MessageFormatter.basicArrayFormat(pattern, arguments)
              + (thrown == null
                  ? ""
                  : "\n" + Throwables.getStackTraceAsString(thrown).stripTrailing()));
    }
  }

  @Override
  protected @Nullable String getFullyQualifiedCallerName() {
    return null;
  }

  @Override
  public boolean isTraceEnabled() {
    return false;
  }

  @Override
  public boolean isDebugEnabled() {
    return false;
  }

  @Override
  public boolean isInfoEnabled() {
    return isShown();
  }

  @Override
  public boolean isWarnEnabled() {
    return true;
  }

  @Override
  public boolean isErrorEnabled() {
    return true;
  }
}
