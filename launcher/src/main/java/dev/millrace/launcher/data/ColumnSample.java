package dev.millrace.launcher.data;

import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sampled values of one column, in the order of the file. */
final class ColumnSample {
  private static final int QUANTILE_STEPS = 16;
  private static final int MOST_FREQUENT = 12;
  private static final double FREQUENT_SHARE = 0.01;
  private static final int LONGEST_KEPT_VALUE = 100;

  private static final class Seen {
    final double number;
    long rows;

    /** Neighbouring equal values count once, as a slice of sorted data holds all or none. */
    long runs;

    Seen(double number) {
      this.number = number;
    }
  }

  private final Map<String, Seen> values = new HashMap<>();
  private final ByteSink text = new ByteSink();
  private @Nullable Seen previous;
  private long rows;
  private long nulls;
  private long bytes;

  void add(Value value) {
    rows++;
    if (value.isNull()) {
      nulls++;
      return;
    }
    text.setLength(0);
    value.format(text);
    bytes += text.length();
    String spelt = new String(text.bytes(), 0, text.length(), StandardCharsets.UTF_8);
    Seen seen = values.get(spelt);
    if (seen == null) {
      seen = new Seen(numberOf(value.toObject()));
      values.put(spelt, seen);
    }
    seen.rows++;
    seen.runs += seen == previous ? 0 : 1;
    previous = seen;
  }

  private static double numberOf(@Nullable Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    } else if (value instanceof LocalDate date) {
      return (double) date.toEpochDay();
    } else if (value instanceof LocalDateTime time) {
      return (double) ChronoUnit.MICROS.between(LocalDate.EPOCH.atStartOfDay(), time);
    }
    return Double.NaN;
  }

  /** Returns estimates for a table of which the sample is this share. */
  ColumnStatistics summarize(double share) {
    return new ColumnStatistics(
        distinct(share),
        (double) nulls / Math.max(1, rows),
        (double) bytes / Math.max(1, rows - nulls),
        quantiles(),
        frequent(share));
  }

  /** Chao and Lin's estimate of the unseen values, from those that were seen once and twice. */
  private long distinct(double share) {
    double once = 0;
    double twice = 0;
    for (Seen seen : values.values()) {
      once += seen.runs == 1 ? 1 : 0;
      twice += seen.runs == 2 ? 1 : 0;
    }
    // A few long runs are a column such as a date that the file is sorted by.
    boolean seenAll = share >= 1 || once == 0 || values.size() < FREQUENT_SHARE * rows;
    return values.size()
        + (seenAll ? 0 : Math.round(once * once / (2 * twice + once * share / (1 - share))));
  }

  private List<Double> quantiles() {
    double[] numbers = new double[Math.toIntExact(rows - nulls)];
    int count = 0;
    for (Seen seen : values.values()) {
      for (int copy = 0; copy < seen.rows && Double.isFinite(seen.number); copy++) {
        numbers[count++] = seen.number;
      }
    }
    Arrays.sort(numbers, 0, count);
    List<Double> quantiles = new ArrayList<>();
    for (long step = 0; count > 0 && step <= QUANTILE_STEPS; step++) {
      quantiles.add(numbers[(int) (step * (count - 1) / QUANTILE_STEPS)]);
    }
    return quantiles;
  }

  private Map<String, Double> frequent(double share) {
    Map<String, Double> frequent = new LinkedHashMap<>();
    long fewestRows = share >= 1 ? 2 : 5;
    values.entrySet().stream()
        .filter(
            entry -> entry.getValue().rows >= Math.max((double) fewestRows, FREQUENT_SHARE * rows))
        .filter(entry -> entry.getKey().length() <= LONGEST_KEPT_VALUE)
        .sorted(
            Comparator.<Map.Entry<String, Seen>>comparingLong(entry -> -entry.getValue().rows)
                .thenComparing(Map.Entry::getKey))
        .limit(MOST_FREQUENT)
        .forEachOrdered(
            entry -> frequent.put(entry.getKey(), (double) entry.getValue().rows / rows));
    return frequent;
  }
}
