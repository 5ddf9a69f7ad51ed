package dev.millrace.cli;

import dev.millrace.runtime.job.RunSettings;
import dev.millrace.runtime.job.local.EmbeddedMode;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import javax.crypto.KeyGenerator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** Initialises what submitting a job needs on another core, while the pipeline is being found. */
final class WarmUp {
  private WarmUp() {}

  static void start() {
    Thread thread = new Thread(WarmUp::initialize, "millrace warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void initialize() {
    Thread.currentThread()
        .setContextClassLoader(EmbeddedMode.classLoader(WarmUp.class.getClassLoader()));
    try {
      Job.getInstance(new RunSettings(new Configuration(false), List.of()).conf());
      KeyGenerator.getInstance("HmacSHA1").generateKey();
    } catch (IOException | GeneralSecurityException expected) {
      // The run meets the same trouble, and reports it.
    }
  }
}
