package dev.millrace.runtime.job.metrics;

/** How much of a table a run read. */
public final class InputMetrics {
  private final String name;
  private final int files;
  private final long rows;

  /** Records one table. */
  public InputMetrics(String name, int files, long rows) {
    this.name = name;
    this.files = files;
    this.rows = rows;
  }

  /** The table's name. */
  public String name() {
    return name;
  }

  /** The files that were left after pruning. */
  public int files() {
    return files;
  }

  /** The rows read, counted again for each scan. */
  public long rows() {
    return rows;
  }
}
