package dev.millrace.planner.graph;

import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A composite key.
 *
 * @param sides in the order in which they arrive within a group
 */
public record KeyLayout(List<Side> sides) {
  /** The columns that group and order one class of rows. */
  public record Side(RowLayout row, List<Symbol> per, List<SortKey> by) {
    /** Returns the columns that the key is made of. */
    public Set<Symbol> columns() {
      Set<Symbol> columns = new LinkedHashSet<>(per);
      by.forEach(key -> columns.add(key.column()));
      return columns;
    }
  }
}
