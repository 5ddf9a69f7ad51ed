package dev.millrace.runtime.job.metrics;

import java.util.List;

/** The rows that one job read and wrote, in the order in which its driver lists the datasets. */
public final class DatasetRows {
  private final List<Long> read;
  private final List<Long> written;

  /** Records a finished job's counts. */
  public DatasetRows(List<Long> read, List<Long> written) {
    this.read = List.copyOf(read);
    this.written = List.copyOf(written);
  }

  /** For each broadcast table and key filter, zero if it was left out; then for each map input. */
  public List<Long> read() {
    return read;
  }

  /** For each output and intermediate. */
  public List<Long> written() {
    return written;
  }
}
