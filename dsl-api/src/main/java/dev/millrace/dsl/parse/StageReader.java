package dev.millrace.dsl.parse;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.dsl.syntax.Selection.Item;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.plan.Frame;
import dev.millrace.plan.JoinKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds stages and sources from their parse trees. */
final class StageReader extends PipeBaseVisitor<Stage> {
  private final Tokens tokens;
  private final ExpressionReader expressions;

  StageReader(Tokens tokens) {
    this.tokens = tokens;
    this.expressions = new ExpressionReader(tokens);
  }

  Source.Chain chain(PipeParser.StartContext start, List<PipeParser.StageContext> later) {
    List<Stage> stages = new ArrayList<>();
    if (!(start instanceof PipeParser.FromStartContext)) {
      stages.add(visit(start));
    }
    later.forEach(stage -> stages.add(visit(stage)));
    return new Source.Chain(
        source(start.getRuleContext(PipeParser.SourceContext.class, 0)), stages);
  }

  private Source source(PipeParser.SourceContext source) {
    Optional<Name> alias = Optional.ofNullable(source.alias).map(tokens::name);
    return source.table != null
        ? new Source.Named(tokens.name(source.table), alias, tokens.span(source))
        : new Source.Nested(chain(source.start(), source.stage()), alias, tokens.span(source));
  }

  @Override
  public Stage visitJoinStart(PipeParser.JoinStartContext join) {
    PipeParser.NameContext first = join.source(0).table;
    if (join.joinKind() == null
        && first != null
        && Words.JOIN_KINDS.contains(Name.fold(first.getText()))) {
      throw Problem.at(
          tokens.span(join.getStart(), first.getStop()),
          "a join that starts a pipeline needs two sources",
          "to join the rows above, put '|' before 'join'");
    }
    return join(
        join.joinKind(), join.source(1), join.joinKeys(), join.strategy(), tokens.span(join));
  }

  @Override
  public Stage visitJoinStage(PipeParser.JoinStageContext join) {
    return join(
        join.joinKind(), join.source(), join.joinKeys(), join.strategy(), tokens.span(join));
  }

  @Override
  public Stage visitCrossStart(PipeParser.CrossStartContext join) {
    return join(null, join.source(1), null, null, tokens.span(join));
  }

  @Override
  public Stage visitCrossStage(PipeParser.CrossStageContext join) {
    return join(null, join.source(), null, null, tokens.span(join));
  }

  private Stage join(
      PipeParser.@Nullable JoinKindContext kind,
      PipeParser.SourceContext right,
      PipeParser.@Nullable JoinKeysContext on,
      PipeParser.@Nullable StrategyContext strategy,
      Span span) {
    return new Stage.Join(
        kind == null ? JoinKind.INNER : JoinKind.valueOf(kind.getText().toUpperCase(Locale.ROOT)),
        source(right),
        on == null ? List.of() : expressions.all(on.expr()),
        Optional.ofNullable(strategy).map(using -> tokens.name(using.name())),
        span);
  }

  @Override
  public Stage visitFilterStage(PipeParser.FilterStageContext filter) {
    return new Stage.Filter(expressions.visit(filter.expr()), tokens.span(filter));
  }

  @Override
  public Stage visitSelectStage(PipeParser.SelectStageContext select) {
    return new Stage.Select(
        select.selection().stream().map(this::selection).toList(), tokens.span(select));
  }

  private Selection selection(PipeParser.SelectionContext selection) {
    return selection.item() != null
        ? item(selection.item())
        : new Selection.AllOf(tokens.name(selection.name()));
  }

  @Override
  public Stage visitDeriveStage(PipeParser.DeriveStageContext derive) {
    return new Stage.Derive(assignments(derive.assignments()), tokens.span(derive));
  }

  @Override
  public Stage visitDropStage(PipeParser.DropStageContext drop) {
    return new Stage.Drop(
        drop.column().stream().map(expressions::visitColumn).toList(), tokens.span(drop));
  }

  @Override
  public Stage visitRenameStage(PipeParser.RenameStageContext rename) {
    List<Stage.Renaming> renamings =
        rename.renaming().stream()
            .map(
                r -> new Stage.Renaming(tokens.name(r.name()), expressions.visitColumn(r.column())))
            .toList();
    return new Stage.Rename(renamings, tokens.span(rename));
  }

  @Override
  public Stage visitAggregateStage(PipeParser.AggregateStageContext aggregate) {
    return new Stage.Aggregate(
        assignments(aggregate.assignments()),
        aggregate.item().stream().map(this::item).toList(),
        aggregate.ROLLUP() != null,
        tokens.span(aggregate));
  }

  @Override
  public Stage visitWindowStage(PipeParser.WindowStageContext window) {
    return new Stage.Window(
        assignments(window.assignments()),
        per(window.partition()),
        by(window.ordering()),
        Optional.ofNullable(window.frame()).map(this::frame),
        tokens.span(window));
  }

  private Stage.Bounds frame(PipeParser.FrameContext frame) {
    return new Stage.Bounds(
        new Frame(frame.RANGE() != null, offset(frame.low), offset(frame.high)),
        tokens.span(frame));
  }

  private Optional<BigDecimal> offset(PipeParser.@Nullable OffsetContext offset) {
    return Optional.ofNullable(offset)
        .map(digits -> new LiteralReader(tokens).exact(digits.getText(), tokens.span(digits)));
  }

  @Override
  public Stage visitTopNStage(PipeParser.TopNStageContext top) {
    return new Stage.TopN(
        expressions.visit(top.count()),
        per(top.partition()),
        by(top.ordering()),
        top.TIES() != null,
        tokens.span(top));
  }

  @Override
  public Stage visitSortStage(PipeParser.SortStageContext sort) {
    return new Stage.Sort(by(sort.ordering()), tokens.span(sort));
  }

  @Override
  public Stage visitLimitStage(PipeParser.LimitStageContext limit) {
    return new Stage.Limit(expressions.visit(limit.count()), tokens.span(limit));
  }

  @Override
  public Stage visitDistinctStage(PipeParser.DistinctStageContext distinct) {
    return new Stage.Distinct(tokens.span(distinct));
  }

  @Override
  public Stage visitUnionStage(PipeParser.UnionStageContext union) {
    return new Stage.Union(source(union.source()), tokens.span(union));
  }

  @Override
  public Stage visitExplodeStage(PipeParser.ExplodeStageContext explode) {
    return new Stage.Explode(assignment(explode.assignment()), tokens.span(explode));
  }

  private List<Item> assignments(PipeParser.AssignmentsContext list) {
    return list.assignment().stream().map(this::assignment).toList();
  }

  private Item assignment(PipeParser.AssignmentContext assignment) {
    return new Item(
        Optional.of(tokens.name(assignment.name())), expressions.visit(assignment.expr()));
  }

  private Item item(PipeParser.ItemContext item) {
    return item.assignment() != null
        ? assignment(item.assignment())
        : new Item(Optional.empty(), expressions.visitColumn(item.column()));
  }

  private List<Expression> per(PipeParser.@Nullable PartitionContext partition) {
    return partition == null ? List.of() : expressions.all(partition.expr());
  }

  private List<Order> by(PipeParser.@Nullable OrderingContext ordering) {
    return ordering == null ? List.of() : ordering.order().stream().map(this::order).toList();
  }

  private Order order(PipeParser.OrderContext order) {
    Order.Direction direction = Order.Direction.UNSTATED;
    if (order.ASC() != null) {
      direction = Order.Direction.ASC;
    } else if (order.DESC() != null) {
      direction = Order.Direction.DESC;
    }
    return new Order(expressions.visit(order.expr()), direction, order.FIRST() != null);
  }
}
