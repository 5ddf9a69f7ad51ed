package dev.millrace.runtime.job.metrics;

import dev.millrace.runtime.skew.HotKey;
import dev.millrace.runtime.task.JobCounts;
import java.util.List;

/** What one job did. */
public final class JobMetrics {
  private final String name;
  private final long millis;
  private final JobCounts counts;
  private final List<String> joins;
  private final List<HotKey> hotKeys;
  private final DatasetRows rows;

  /** Records a finished job. */
  public JobMetrics(
      String name,
      long millis,
      JobCounts counts,
      DatasetRows rows,
      List<String> joins,
      List<HotKey> hotKeys) {
    this.name = name;
    this.millis = millis;
    this.counts = counts;
    this.rows = rows;
    this.joins = List.copyOf(joins);
    this.hotKeys = List.copyOf(hotKeys);
  }

  /** The job's name. */
  public String name() {
    return name;
  }

  /** The time from the start of its set-up to its end. */
  public long millis() {
    return millis;
  }

  /** The rows that it read and wrote. */
  public DatasetRows rows() {
    return rows;
  }

  /** The rows sent to reducers, after map-side combining. */
  public long shuffleRows() {
    return counts.shuffleRows();
  }

  /** The size of those rows. */
  public long shuffleBytes() {
    return counts.shuffleBytes();
  }

  /** The rows that each reducer received; empty for a map-only job. */
  public List<Long> reducerRows() {
    return counts.reducerRows();
  }

  /** The strategy of each join: broadcast, shuffle, bloom or salted. */
  public List<String> joins() {
    return joins;
  }

  /** The keys that a sample showed to be hot; empty if there was no cause to take one. */
  public List<HotKey> hotKeys() {
    return hotKeys;
  }
}
