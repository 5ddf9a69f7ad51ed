package dev.millrace.planner.cost;

import dev.millrace.plan.Plan;
import java.util.Optional;

/**
 * Prices the ways to run a join, in nanoseconds of processor time. Reading the inputs is left out,
 * since every plan does that. The constants are rough, and only their ratios matter.
 */
public record CostModel(Estimator estimator, long broadcastMaxBytes) {
  /** Testing a row against a key filter. */
  public static final double KEY_TEST = 15;

  /** Reading one byte of an input again. */
  public static final double SCANNED_BYTE = 2;

  private static final double JOB = 1e8;
  private static final double TABLE_BYTES_PER_ROW = 20;
  private static final double CACHED_BYTES = 1 << 20;

  /** Returns the estimate for a plan, if its tables have statistics. */
  public Optional<Estimate> estimate(Plan plan) {
    return estimator.of(plan);
  }

  /** Returns the cost of sending these rows through a shuffle. */
  public static double shuffle(Estimate rows) {
    return rows.rows() * (120 + 3 * rows.width());
  }

  /** Returns the cost of putting these rows in a broadcast table. */
  public static double build(Estimate rows) {
    return rows.rows() * (90 + 1.5 * rows.width());
  }

  /** Returns the size of a broadcast table of these rows. */
  public static double tableBytes(Estimate rows) {
    return rows.rows() * (rows.width() + TABLE_BYTES_PER_ROW);
  }

  /** Returns the cost of a reduce-side join. */
  public static double shuffleJoin(Estimate left, Estimate right) {
    return shuffle(left) + shuffle(right) + JOB;
  }

  /** Returns the cost of a map-side join. A probe is dearer once the table outgrows the cache. */
  public static double broadcastJoin(Estimate probe, Estimate table) {
    double doublings = Math.log(Math.max(1, tableBytes(table) / CACHED_BYTES)) / Math.log(2);
    return build(table) + probe.rows() * (20 + 12 * doublings);
  }

  /** Whether these rows may be broadcast without a hint. */
  public boolean fitsBroadcast(Estimate rows) {
    return tableBytes(rows) <= broadcastMaxBytes;
  }

  /** Whether a join is best run by broadcasting its right side. */
  public boolean prefersBroadcast(Estimate left, Estimate right) {
    return fitsBroadcast(right) && broadcastJoin(left, right) <= shuffleJoin(left, right);
  }

  /** Returns the cost of a join under its best strategy. */
  public double join(Estimate left, Estimate right) {
    return prefersBroadcast(left, right) ? broadcastJoin(left, right) : shuffleJoin(left, right);
  }
}
