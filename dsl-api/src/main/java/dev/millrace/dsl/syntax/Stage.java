package dev.millrace.dsl.syntax;

import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Selection.Item;
import dev.millrace.plan.Frame;
import dev.millrace.plan.JoinKind;
import java.util.List;
import java.util.Optional;

/** What follows a {@code |}. */
public sealed interface Stage extends Node {
  /** {@code filter condition}. */
  record Filter(Expression condition, Span span) implements Stage {}

  /** {@code select a, b = value, source.*}. */
  record Select(List<Selection> items, Span span) implements Stage {}

  /** {@code derive a = value}. */
  record Derive(List<Item> items, Span span) implements Stage {}

  /** {@code drop a, b}. */
  record Drop(List<Expression.ColumnName> columns, Span span) implements Stage {}

  /** {@code rename new = old}. */
  record Rename(List<Renaming> renamings, Span span) implements Stage {}

  /**
   * {@code join kind right on terms using strategy}.
   *
   * @param on terms that must all hold; none in a cross join
   */
  record Join(JoinKind kind, Source right, List<Expression> on, Optional<Name> strategy, Span span)
      implements Stage {}

  /** {@code aggregate items per rollup keys}. */
  record Aggregate(List<Item> items, List<Item> keys, boolean rollup, Span span) implements Stage {}

  /** {@code window items per keys by order frame}. */
  record Window(
      List<Item> items, List<Expression> per, List<Order> by, Optional<Bounds> frame, Span span)
      implements Stage {}

  /** {@code topN count per keys by order with ties}. */
  record TopN(Expression count, List<Expression> per, List<Order> by, boolean withTies, Span span)
      implements Stage {}

  /** {@code sort by order}. */
  record Sort(List<Order> by, Span span) implements Stage {}

  /** {@code limit count}. */
  record Limit(Expression count, Span span) implements Stage {}

  /** {@code distinct}. */
  record Distinct(Span span) implements Stage {}

  /** {@code union other}. */
  record Union(Source other, Span span) implements Stage {}

  /** {@code explode name = pieces}. */
  record Explode(Item item, Span span) implements Stage {}

  /** Text whose syntax error has been reported. */
  record Unreadable(Span span) implements Stage {}

  /** One entry of a {@link Rename}. */
  record Renaming(Name name, Expression.ColumnName column) {}

  /** The frame of a {@link Window}. */
  record Bounds(Frame frame, Span span) {}
}
