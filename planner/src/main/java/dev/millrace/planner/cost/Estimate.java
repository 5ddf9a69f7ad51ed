package dev.millrace.planner.cost;

import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import dev.millrace.planner.stats.ColumnStatistics;
import dev.millrace.planner.stats.TableStatistics;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The expected rows of a plan. */
public record Estimate(double rows, Map<Symbol, Spread> columns) {
  private static final double PLAIN_WIDTH = 5;
  private static final double STRING_WIDTH = 16;

  /**
   * The values of one column.
   *
   * @param distinct how many it has here
   * @param domain how many it had in its table, before any filter
   * @param table its table; null for a computed column
   * @param sample its statistics in that table
   */
  public record Spread(
      double distinct,
      double domain,
      double width,
      @Nullable TableStatistics table,
      @Nullable ColumnStatistics sample) {
    static Spread computed(Type type, double distinct) {
      return new Spread(
          distinct, distinct, type.equals(Type.STRING) ? STRING_WIDTH : PLAIN_WIDTH, null, null);
    }

    Spread atMost(double values) {
      return new Spread(Math.max(1, Math.min(distinct, values)), domain, width, table, sample);
    }
  }

  /** Returns what is known of a column. */
  public Spread of(Symbol column) {
    Spread known = columns.get(column);
    return (known != null ? known : Spread.computed(column.type(), rows)).atMost(rows);
  }

  /** Returns the bytes of a row. */
  public double width() {
    return columns.values().stream().mapToDouble(Spread::width).sum();
  }

  /** Returns how many combinations of values the columns have. */
  public double groups(Collection<Symbol> key) {
    double combinations = 1;
    for (Symbol column : key) {
      combinations *= of(column).distinct();
    }
    return Math.max(1, Math.min(rows, combinations));
  }

  Estimate withRows(double count) {
    return new Estimate(Math.max(1, count), columns);
  }
}
