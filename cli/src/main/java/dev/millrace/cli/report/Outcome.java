package dev.millrace.cli.report;

import dev.millrace.runtime.job.metrics.RunMetrics;
import java.util.Optional;

/** How a run ended. */
sealed interface Outcome {
  record Done(RunMetrics metrics, Optional<RejectsSection> rejects) implements Outcome {}

  record Failed(String message) implements Outcome {}
}
