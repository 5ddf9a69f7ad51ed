package dev.millrace.api;

import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.plan.JoinKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A pipeline so far. Each method adds the stage of the same name and returns the longer one. */
public sealed class Rows extends Dataset permits JoinedRows, AggregatedRows, WindowedRows, TopRows {
  private final Source.Chain chain;

  Rows(Source.Chain chain, Assembly call) {
    super(use -> new Source.Nested(chain, Optional.empty(), use), call.footprint());
    this.chain = chain;
  }

  /** Adds a stage, whose arguments {@code call} has collected. */
  Rows(Rows input, Stage stage, Assembly call) {
    this(new Source.Chain(input.chain.first(), Expr.appended(input.chain.stages(), stage)), call);
  }

  /** Starts a call that builds on these rows. */
  final Assembly extend() {
    Assembly call = new Assembly();
    call.include(footprint());
    return call;
  }

  private Rows then(Function<Assembly, Stage> stage) {
    Assembly call = extend();
    return new Rows(this, stage.apply(call), call);
  }

  /** Keeps the rows for which the condition is true. */
  public final Rows filter(Expr<Boolean> condition) {
    return then(c -> new Stage.Filter(c.expression(condition), c.span()));
  }

  /**
   * Keeps the rows in which the column is not null; a string must not be empty, nor a boolean
   * false.
   */
  public final Rows filterHasValue(Column<?> column) {
    return then(c -> new Stage.Filter(c.expression(column), c.span()));
  }

  /** Keeps exactly these columns. */
  public final Rows select(Selectable... items) {
    return then(c -> new Stage.Select(c.some(items, item -> selection(item, c)), c.span()));
  }

  private static Selection selection(Selectable item, Assembly call) {
    return item instanceof AllColumns all
        ? new Selection.AllOf(all.source())
        : call.item((Item) item);
  }

  /** Adds columns at the end, or replaces them in place. Later items see earlier ones. */
  public final Rows derive(Assignment... items) {
    return then(c -> new Stage.Derive(c.some(items, c::item), c.span()));
  }

  /** Removes columns. */
  public final Rows drop(Column<?>... columns) {
    return then(c -> new Stage.Drop(c.some(columns, c::column), c.span()));
  }

  /** Renames columns, each given as {@code column.as(newName)}. */
  public final Rows rename(Assignment... renamings) {
    return then(c -> new Stage.Rename(c.some(renamings, r -> renaming(r, c)), c.span()));
  }

  private static Stage.Renaming renaming(Assignment renaming, Assembly call) {
    if (!(renaming.value() instanceof Column<?> column)) {
      throw call.error("only a column can be renamed", "compute a value with derive");
    }
    return new Stage.Renaming(call.name(renaming.name()), call.column(column));
  }

  /** Starts a join that gives the matching pairs. */
  public final JoinedRows.Builder join(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.INNER, right);
  }

  /** Starts a join that also keeps these rows where they have no match. */
  public final JoinedRows.Builder leftJoin(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.LEFT, right);
  }

  /** Starts a join that also keeps the rows of {@code right} that have no match. */
  public final JoinedRows.Builder rightJoin(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.RIGHT, right);
  }

  /** Starts a join that also keeps the unmatched rows of both sides. */
  public final JoinedRows.Builder fullJoin(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.FULL, right);
  }

  /** Starts a join that keeps those of these rows that have a match. */
  public final JoinedRows.Builder semiJoin(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.SEMI, right);
  }

  /** Starts a join that keeps those of these rows that have no match. */
  public final JoinedRows.Builder antiJoin(Dataset right) {
    return new JoinedRows.Builder(this, JoinKind.ANTI, right);
  }

  /** Pairs every row with every row of {@code right}, which is broadcast. */
  public final Rows crossJoin(Dataset right) {
    return then(
        c ->
            new Stage.Join(JoinKind.INNER, c.source(right), List.of(), Optional.empty(), c.span()));
  }

  /** Folds all rows into one, or with {@link AggregatedRows#per} each group's. */
  public final AggregatedRows aggregate(Assignment... items) {
    Assembly call = extend();
    return new AggregatedRows(
        this,
        new Stage.Aggregate(call.some(items, call::item), List.of(), false, call.span()),
        call);
  }

  /** Adds columns computed from other rows, without folding them. */
  public final WindowedRows window(Assignment... items) {
    Assembly call = extend();
    return new WindowedRows(
        this,
        new Stage.Window(
            call.some(items, call::item), List.of(), List.of(), Optional.empty(), call.span()),
        call);
  }

  /** Starts a stage that keeps the first {@code count} rows, of all or of each group. */
  public final TopRows.Builder topN(long count) {
    return new TopRows.Builder(this, Expr.constant(count), List.of());
  }

  /** Starts a stage that keeps the first {@code count} rows, of all or of each group. */
  public final TopRows.Builder topN(Param<? extends Number> count) {
    return new TopRows.Builder(this, count, List.of());
  }

  /** Puts all rows in order, ascending unless stated. */
  public final Rows sortBy(Ordering... keys) {
    return then(c -> new Stage.Sort(c.some(keys, c::order), c.span()));
  }

  /** Keeps the first rows. */
  public final Rows limit(long count) {
    return then(c -> new Stage.Limit(c.expression(Expr.constant(count)), c.span()));
  }

  /** Keeps the first rows. */
  public final Rows limit(Param<? extends Number> count) {
    return then(c -> new Stage.Limit(c.expression(count), c.span()));
  }

  /** Keeps one of each set of equal rows. */
  public final Rows distinct() {
    return then(c -> new Stage.Distinct(c.span()));
  }

  /** Adds all rows of {@code other}, matching columns by name. */
  public final Rows union(Dataset other) {
    return then(c -> new Stage.Union(c.source(other), c.span()));
  }

  /** Gives a row for each piece, as in {@code explode(split(LINE, " ").as(WORD))}. */
  public final Rows explode(Assignment pieces) {
    return then(c -> new Stage.Explode(c.item(pieces), c.span()));
  }

  /** Names these rows, so that every use of the result reads the same ones. */
  public final Dataset let(String name) {
    Assembly call = extend();
    Name declared = call.name(name);
    call.declare(new Statement.Let(declared, chain, call.span()));
    return new Dataset(
        reference(declared), new Assembly.Footprint(call.footprint().statements(), 1, 1));
  }

  /** Ends the pipeline in a CSV output whose folder is given when it runs. */
  public final Pipeline write(String name) {
    return write(Pipelines.output(name));
  }

  /** Ends the pipeline in an output. */
  public final Pipeline write(Output output) {
    Assembly call = extend();
    call.declare(new Statement.Output(chain, Optional.of(output.syntax(call)), call.span()));
    return new Pipeline(call);
  }
}
