package dev.millrace.cli.log;

import com.google.common.base.Throwables;
import java.io.PrintStream;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/**
 * The logger of all libraries. By default it passes on only that a server cannot be reached, and
 * remembers why a local job failed: Hadoop tells both to its log alone.
 */
public final class HadoopLog extends LegacyAbstractLogger {
  private static final long serialVersionUID = 1L;
  private static final String JOB_RUNNER = "org.apache.hadoop.mapred.LocalJobRunner";
  private static final String RPC_CLIENT = "org.apache.hadoop.ipc.Client";
  private static final String RETRYING = "Retrying connect to server: ";

  private static final Set<String> UNREACHABLE = ConcurrentHashMap.newKeySet();
  private static volatile PrintStream err = System.err;
  private static volatile boolean shown;
  private static final AtomicReference<@Nullable Throwable> FIRST_FAILURE = new AtomicReference<>();

  HadoopLog(String name) {
    this.name = name;
  }

  /** Starts a run's log, all of which goes to the stream if it is verbose. */
  public static void start(PrintStream stream, boolean verbose) {
    err = stream;
    shown = verbose;
    FIRST_FAILURE.set(null);
    UNREACHABLE.clear();
  }

  /** Whether the log was asked for. */
  public static boolean isShown() {
    return shown;
  }

  /** The root cause of the first failure that the local job runner logged. */
  public static Optional<Throwable> firstFailure() {
    return Optional.ofNullable(FIRST_FAILURE.get()).map(Throwables::getRootCause);
  }

  @Override
  protected void handleNormalizedLoggingCall(
      Level level,
      @Nullable Marker marker,
      String pattern,
      Object @Nullable [] arguments,
      @Nullable Throwable thrown) {
    if (thrown != null && name.equals(JOB_RUNNER)) {
      FIRST_FAILURE.compareAndSet(null, thrown);
    }
    String message = String.valueOf(MessageFormatter.basicArrayFormat(pattern, arguments));
    if (shown) {
      String trace =
          thrown == null ? "" : "\n" + Throwables.getStackTraceAsString(thrown).stripTrailing();
      err.println(level + " " + name.substring(name.lastIndexOf('.') + 1) + ": " + message + trace);
    } else if (message.startsWith(RETRYING)) {
      String server = message.substring(RETRYING.length()).split("\\. ", -1)[0];
      if (UNREACHABLE.add(server)) {
        err.println("waiting for " + server + ", which does not answer");
      }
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
    return shown || name.equals(RPC_CLIENT);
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
