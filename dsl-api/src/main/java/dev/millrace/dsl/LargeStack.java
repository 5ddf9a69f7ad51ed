package dev.millrace.dsl;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * Runs a recursive walk on a stack that holds the deepest pipeline within the compiler's limits.
 */
public final class LargeStack {
  private static final long BYTES = 256L << 20;

  private LargeStack() {}

  /** Returns what the work returns, which must not be null, or throws what it throws. */
  public static <T> T call(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(work::get);
    new Thread(null, task, "millrace-compiler", BYTES).start();
    try {
      return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }
}
