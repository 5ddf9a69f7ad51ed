package dev.millrace.cli.show;

import dev.millrace.runtime.job.RunListener;
import dev.millrace.runtime.job.metrics.JobMetrics;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/** Shows a run's notices and, on a terminal, one line that follows its jobs. */
public final class Progress implements RunListener, AutoCloseable {
  /** How much to show besides notices. */
  public enum Style {
    NONE,
    /** The tracking address of each job on a cluster. */
    LINKS,
    /** Links, and a line that is redrawn. */
    LIVE
  }

  private static final String ERASE_LINE = "\r\u001b[K";
  private static final String WRAP_OFF = "\u001b[?7l";
  private static final String WRAP_ON = "\u001b[?7h";
  private static final long QUIET_START_MILLIS = 500;
  private static final long REDRAW_MILLIS = 200;

  private final PrintStream err;
  private final Style style;
  private final long start = System.nanoTime();
  private final Map<String, RunningJob> running = new LinkedHashMap<>();
  private @Nullable Timer timer;
  private int finished;
  private boolean drawn;

  /** Starts to show progress, unless the run ends at once. */
  public Progress(PrintStream err, Style style) {
    this.err = err;
    this.style = style;
    if (style == Style.LIVE) {
      timer = new Timer("millrace progress", true);
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              redraw();
            }
          },
          QUIET_START_MILLIS,
          REDRAW_MILLIS);
    }
  }

  @Override
  public synchronized void jobStarted(String job, String trackingUrl) {
    if (!trackingUrl.isEmpty() && style != Style.NONE) {
      notice("job '" + job + "' started: " + trackingUrl);
    }
  }

  @Override
  public synchronized void jobProgressed(String job, double share) {
    running.computeIfAbsent(job, unused -> new RunningJob(System.nanoTime())).did(share);
  }

  @Override
  public synchronized void jobTookRows(String job, long rows) {
    RunningJob state = running.get(job);
    if (state != null) {
      state.took(rows, System.nanoTime());
    }
  }

  @Override
  public synchronized void jobFinished(JobMetrics job) {
    running.remove(job.name());
    finished++;
  }

  @Override
  public synchronized void notice(String message) {
    erase();
    err.println(Terminal.printable(message));
  }

  synchronized void redraw() {
    if (timer == null) {
      return;
    }
    List<String> parts =
        new ArrayList<>(List.of((System.nanoTime() - start) / 1_000_000_000 + " s"));
    if (finished > 0) {
      parts.add(finished + " done");
    }
    running.forEach((job, state) -> parts.add(Terminal.oneLine(job) + state.describe()));
    if (running.isEmpty()) {
      parts.add("preparing");
    }
    err.print(ERASE_LINE + WRAP_OFF + String.join(" | ", parts) + WRAP_ON);
    drawn = true;
  }

  private void erase() {
    if (drawn) {
      err.print(ERASE_LINE);
      drawn = false;
    }
  }

  /** Takes the line off the screen for good. */
  @Override
  public synchronized void close() {
    if (timer != null) {
      timer.cancel();
      timer = null;
    }
    erase();
  }
}
