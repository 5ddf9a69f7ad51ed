package dev.millrace.runtime.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;

/** A call into Hadoop from code that may throw only unchecked exceptions. */
interface HadoopCall {
  void run() throws IOException, InterruptedException;

  static void unchecked(HadoopCall call) {
    try {
      call.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the task was stopped");
    }
  }
}
