package dev.millrace.runtime.job.metrics;

import dev.millrace.runtime.skew.HotKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Explains a job whose reducers had unequal work, or would have had. */
public final class SkewDiagnosis {
  private static final double UNEVEN_RATIO = 1.5;
  private static final long ROWS_WORTH_A_WORD = 100_000;
  private static final int KEYS_SHOWN = 3;

  private SkewDiagnosis() {}

  /** Whether one reducer got so much more than the mean that it held the job up. */
  public static boolean isUneven(List<Long> reducerRows) {
    long total = 0;
    long most = 0;
    for (long rows : reducerRows) {
      total += rows;
      most = Math.max(most, rows);
    }
    return most >= ROWS_WORTH_A_WORD && most > UNEVEN_RATIO * total / reducerRows.size();
  }

  /** Returns a few lines on the keys, the loads, and what was done or would help. */
  public static Optional<String> of(JobMetrics job) {
    boolean spread = job.hotKeys().stream().anyMatch(key -> key.reducers() > 1);
    boolean uneven = isUneven(job.reducerRows());
    if (!uneven && !(spread && job.shuffleRows() >= ROWS_WORTH_A_WORD)) {
      return Optional.empty();
    }
    List<Long> loads = new ArrayList<>(job.reducerRows());
    Collections.sort(loads);
    StringBuilder text =
        new StringBuilder("job '" + job.name() + "' ")
            .append(uneven ? "was uneven, with " : "evened out ")
            .append(kindOf(job))
            .append(
                ": the busiest of "
                    + loads.size()
                    + " reducers got "
                    + Counts.of(loads.get(loads.size() - 1), "row"))
            .append(", the median one " + Counts.of(loads.get((loads.size() - 1) / 2), "row"));
    for (HotKey key : job.hotKeys().subList(0, Math.min(KEYS_SHOWN, job.hotKeys().size()))) {
      text.append(
              "\n  " + key.key() + " has about " + Math.round(100 * key.share()) + "% of the rows")
          .append(
              key.reducers() > 1 ? ", and was spread over " + key.reducers() + " reducers" : "");
    }
    return Optional.of(uneven ? text + "\n  " + adviceFor(job) : text.toString());
  }

  private static boolean joinsInReducer(JobMetrics job) {
    return job.joins().stream().anyMatch(strategy -> !strategy.equals("broadcast"));
  }

  /** No key stands out, or so few keys hold nearly everything that reducers must stay idle. */
  private static boolean hasTooFewKeys(JobMetrics job) {
    List<HotKey> keys = job.hotKeys();
    return keys.isEmpty()
        || (keys.size() > 1 && keys.stream().mapToDouble(HotKey::share).sum() > 0.99);
  }

  private static String kindOf(JobMetrics job) {
    if (hasTooFewKeys(job)) {
      return "too few keys";
    }
    return joinsInReducer(job) ? "a hot join key" : "a hot group";
  }

  private static String adviceFor(JobMetrics job) {
    if (hasTooFewKeys(job)) {
      return "A key with more distinct values, such as one more column in 'per', would share the work.";
    }
    return joinsInReducer(job)
        ? "Filter the key out if it is a placeholder, or join 'using broadcast' if the right side fits in memory."
        : "This step needs a whole group in one place. Filter the key out if it is a placeholder, or add a column to 'per'.";
  }
}
