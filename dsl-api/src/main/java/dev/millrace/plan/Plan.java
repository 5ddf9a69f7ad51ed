package dev.millrace.plan;

import java.util.List;

/**
 * A tree of steps over unordered rows. No node drops or renames a column except by grouping: {@code
 * select}, {@code drop} and {@code rename} only change which symbols later steps can name. Likewise
 * {@code sort} only sets the order that a later {@code limit} or {@code write} uses.
 */
public sealed interface Plan {
  /** Where the step was written. */
  Origin origin();

  /** Reads a table. Each symbol has the name of its field. */
  record Scan(Table table, List<Symbol> columns, Origin origin) implements Plan {}

  /**
   * Reads the rows of a {@link Program.Let}.
   *
   * @param columns for each new symbol, a reference to the let's symbol that it repeats
   */
  record Use(String let, List<Assignment> columns, Origin origin) implements Plan {}

  /** Keeps the rows for which the condition is true. */
  record Filter(Plan input, Expr condition, Origin origin) implements Plan {}

  /** Adds columns. Later assignments may read earlier ones. */
  record Derive(Plan input, List<Assignment> assignments, Origin origin) implements Plan {}

  /**
   * Gives one row for each piece.
   *
   * @param pieces a call whose method returns an {@code Iterable} of strings
   */
  record Explode(Plan input, Symbol piece, Expr.Call pieces, Origin origin) implements Plan {}

  /**
   * Joins. The symbols of a side that has no matching row are null.
   *
   * @param residual the rest of the match condition
   */
  record Join(
      JoinKind kind,
      Plan left,
      Plan right,
      List<JoinKey> keys,
      Expr residual,
      JoinStrategy strategy,
      Origin origin)
      implements Plan {}

  /**
   * Drops most rows whose keys are not among the source's. Only the planner adds these, below a
   * join that would drop the same rows.
   *
   * @param demanded whether a hint asked for it
   */
  record KeyFilter(Plan input, Plan source, List<JoinKey> keys, boolean demanded, Origin origin)
      implements Plan {}

  /**
   * Gives the keys and the results for each group. With no calls, this is {@code distinct}.
   *
   * @param rollup whether each prefix of the keys is grouped too, with nulls for the other keys
   */
  record Aggregate(
      Plan input, List<Symbol> keys, List<Aggregation> calls, boolean rollup, Origin origin)
      implements Plan {}

  /** Adds the results of window functions to each row. */
  record Window(
      Plan input,
      List<Symbol> per,
      List<SortKey> by,
      Frame frame,
      List<Aggregation> calls,
      Origin origin)
      implements Plan {}

  /**
   * Keeps the first rows of each group. With no order, this is {@code limit}.
   *
   * @param count an integer literal or parameter
   */
  record TopN(
      Plan input, Expr count, List<Symbol> per, List<SortKey> by, boolean withTies, Origin origin)
      implements Plan {}

  /**
   * Gives the rows of all branches.
   *
   * @param columns new symbols
   */
  record Union(List<Branch> branches, List<Symbol> columns, Origin origin) implements Plan {}

  /**
   * An input of a {@link Union}.
   *
   * @param columns the input's symbol for each of the union's, with its kind of type and scale
   */
  record Branch(Plan input, List<Symbol> columns) {}
}
