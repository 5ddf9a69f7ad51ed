package dev.millrace.cluster;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/** Java functions for the tests' pipelines. */
public final class Functions {
  private static final int CALLS_BEFORE_FAILURE = 1500;
  private static final AtomicInteger CALLS = new AtomicInteger();

  private Functions() {}

  public static String shout(String text) {
    return text.toUpperCase(Locale.ROOT) + "!";
  }

  /** Returns its argument, but fails midway in the first attempt of each task on a cluster. */
  public static long flaky(long value) {
    String command = System.getProperty("sun.java.command");
    if (CALLS.incrementAndGet() == CALLS_BEFORE_FAILURE
        && command.matches(".*YarnChild .* attempt_\\S+_0 .*")) {
      throw new IllegalStateException("this attempt was made to fail");
    }
    return value;
  }

  public static long forever(long value) throws InterruptedException {
    Thread.sleep(Long.MAX_VALUE);
    return value;
  }
}
