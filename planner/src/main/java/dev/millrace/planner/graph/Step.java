package dev.millrace.planner.graph;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Symbol;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a task does with a row. Each step hands rows to the next, and the last is a {@link Sink}.
 */
public sealed interface Step {
  /** The stage that it serves. */
  Origin origin();

  /** Drops rows for which the condition is not true. */
  record Filter(Expr condition, Origin origin) implements Step {}

  /** Drops rows with a null in their join key. */
  record SkipNullKeys(List<Symbol> key, Origin origin) implements Step {}

  /** Drops rows whose key is certainly not in a key filter. */
  record TestKey(RowLayout filter, List<Symbol> key, Origin origin) implements Step {}

  /** Computes columns. */
  record Compute(List<Assignment> assignments, Origin origin) implements Step {}

  /** Goes on once for each piece. */
  record Explode(Symbol piece, Expr.Call pieces, Origin origin) implements Step {}

  /**
   * Joins the row with its matches.
   *
   * @param lookup the key to look up in a broadcast table; absent where the rows are buffered
   */
  record Probe(
      JoinKind kind, RowLayout other, Optional<List<Symbol>> lookup, Expr residual, Origin origin)
      implements Step {}

  /**
   * Numbers the row.
   *
   * @param peers the columns in which rows of one rank are equal; empty if only numbers are needed
   */
  record Rank(Holder.Ranking ranking, List<Symbol> peers, List<Aggregation> calls, Origin origin)
      implements Step {}

  /** Ends the loop once the column passes the count. */
  record StopAfter(Symbol position, Expr count, Origin origin) implements Step {}

  /** Adds the row to its layout's accumulator, and goes on with the states holding the totals. */
  record Running(Fill fill, Origin origin) implements Step {}

  /** A step that ends a row's way. */
  sealed interface Sink extends Step {
    /** The row that is handed over. */
    Fill fill();
  }

  /** Sends the row to the shuffle, or to the side table that the mapper builds. */
  record Send(Fill fill, Origin origin) implements Sink {}

  /** Folds the row with others of its key. A mapper sends the totals, and a reducer writes them. */
  record Combine(Fill fill, KeyLayout.Side key, Origin origin) implements Sink {}

  /** Sends or writes the row likewise, if it is among the first of its group in this task. */
  record Cut(Fill fill, KeyLayout.Side key, Expr count, boolean withTies, Origin origin)
      implements Sink {}

  /** Writes the row to its dataset. */
  record Write(Fill fill, Origin origin) implements Sink {}

  /** Gives the row to a holder. */
  record Keep(Fill fill, Holder.OfRows holder, Origin origin) implements Sink {}

  /**
   * How to fill a row.
   *
   * @param computed the values of the columns that are not simply copied
   */
  record Fill(RowLayout row, Map<Symbol, Expr> computed) {
    /** Returns what the column is set to. */
    public Expr valueOf(Symbol column) {
      return computed.getOrDefault(column, column.ref());
    }

    /** Returns the columns that filling the row reads. */
    public Set<Symbol> reads() {
      Set<Symbol> read = new LinkedHashSet<>();
      row.fields().forEach(field -> read.addAll(Exprs.symbols(valueOf(field.symbol()))));
      return read;
    }
  }
}
