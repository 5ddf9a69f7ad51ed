package dev.millrace.launcher;

import dev.millrace.runtime.job.UsageException;
import dev.millrace.runtime.job.metrics.RunMetrics;
import dev.millrace.runtime.row.Column;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a successful run measured, and the outputs that it {@linkplain Launch#keep kept}. */
public final class RunResult {
  private final RunMetrics metrics;
  private final Map<String, KeptRows> kept;

  RunResult(RunMetrics metrics, Map<String, KeptRows> kept) {
    this.metrics = metrics;
    this.kept = kept;
  }

  /** What the jobs did. */
  public RunMetrics metrics() {
    return metrics;
  }

  /** Returns the output named {@code result}, as {@link #rows(String, Class)} does. */
  public <R extends Record> List<R> rows(Class<R> type) {
    return rows(Launch.RESULT, type);
  }

  /**
   * Returns an output's rows as records. Each component takes the column of its name, whatever the
   * letter case and underscores: {@code orderId} takes {@code order_id}.
   */
  public <R extends Record> List<R> rows(String output, Class<R> type) {
    RecordMaker<R> maker = new RecordMaker<>(type, columns(output));
    return values(output).stream().map(maker::make).toList();
  }

  /** The columns of a kept output. */
  public List<Column> columns(String output) {
    return List.copyOf(kept(output).columns);
  }

  /**
   * The rows of a kept output, as lists of null, Boolean, Long, BigDecimal, Double, String,
   * LocalDate and LocalDateTime.
   */
  public List<List<@Nullable Object>> values(String output) {
    return Collections.unmodifiableList(kept(output).rows);
  }

  private KeptRows kept(String output) {
    KeptRows rows = kept.get(output);
    if (rows == null) {
      throw new UsageException(
          "no output '"
              + output
              + "' was kept in memory; call keep(\""
              + output
              + "\") before the run");
    }
    return rows;
  }
}
