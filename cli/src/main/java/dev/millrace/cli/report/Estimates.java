package dev.millrace.cli.report;

import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.stats.TableStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How many rows the planner expected each dataset to hold. */
final class Estimates {
  private final Statistics statistics;
  private final Map<Dataset, Long> written = new HashMap<>();

  Estimates(Statistics statistics, List<ShownJob> jobs) {
    this.statistics = statistics;
    for (ShownJob job : jobs) {
      for (Job.Product product : job.plan().products()) {
        product.estimatedRows().ifPresent(rows -> written.put(product.dataset(), Math.round(rows)));
      }
    }
  }

  Optional<Long> rowsOf(Dataset dataset) {
    return dataset instanceof Dataset.Input
        ? Optional.ofNullable(statistics.tables().get(dataset.name())).map(TableStatistics::rows)
        : Optional.ofNullable(written.get(dataset));
  }
}
