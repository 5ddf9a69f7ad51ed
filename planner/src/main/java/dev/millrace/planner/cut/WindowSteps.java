package dev.millrace.planner.cut;

import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Aggregation.Kind;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Frame;
import dev.millrace.plan.Plan;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Conditions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Computes a window in a reducer: row by row where its functions allow, else from a buffer. */
final class WindowSteps {
  private static final Set<Kind> RUNNING_RANKS =
      Set.of(Kind.ROW_NUMBER, Kind.RANK, Kind.DENSE_RANK);
  private static final Set<Kind> RANKS_OF_WHOLE =
      Set.of(Kind.PERCENT_RANK, Kind.CUME_DIST, Kind.NTILE);

  private final GroupSteps groups;
  private final Symbols symbols;
  private final JobDraft job;
  private final Folding folding;
  private final List<Aggregation> ranks = new ArrayList<>();
  private final List<Source.Shift> shifts = new ArrayList<>();
  private final Map<Symbol, Expr> shiftedValues = new LinkedHashMap<>();
  private final List<Assignment> shiftResults = new ArrayList<>();

  WindowSteps(GroupSteps groups, Symbols symbols, JobDraft job) {
    this.groups = groups;
    this.symbols = symbols;
    this.job = job;
    this.folding = new Folding(symbols, true);
  }

  Grouped window(Plan.Window window, Set<Symbol> needed, Demand demand) {
    window.calls().forEach(this::add);
    Step.Fill fill = fill(window, needed);
    // A longer order that the next step wants serves this one as well.
    List<SortKey> wanted = demand.within(window.input()).order();
    List<SortKey> order =
        KeySharing.startsWith(wanted, window.by())
                && fill.reads().containsAll(Columns.inOrder(wanted))
            ? wanted
            : window.by();
    GroupSteps.Arranged input = groups.arrange(window, fill, order, demand);

    Flows rows = streams(window) ? streamed(window, input, fill) : buffered(window, input, fill);
    rows.compute(
        Stream.concat(folding.results().stream(), shiftResults.stream()).toList(), window.origin());
    Optional<Routing> ranged =
        input
            .rows()
            .row()
            .filter(row -> input.rows().spine().isPresent() && carries(window))
            .map(Routing.Ranged::new);
    ranged.ifPresent(
        unused ->
            job.decisions.add(
                new Decision(
                    window.origin(),
                    "The shuffle groups and orders the rows. The functions look only back, so a hot partition can be cut into ranges.")));
    return new Grouped(
        rows, input.whole() ? order : List.of(), Optional.empty(), Optional.empty(), ranged);
  }

  private void add(Aggregation call) {
    if (RUNNING_RANKS.contains(call.kind()) || RANKS_OF_WHOLE.contains(call.kind())) {
      ranks.add(call);
    } else if (call.kind() == Kind.LAG || call.kind() == Kind.LEAD) {
      addShift(call);
    } else {
      folding.add(call);
    }
  }

  private void addShift(Aggregation call) {
    String name = call.result().name();
    Expr value = call.arguments().get(0);
    Symbol column =
        value instanceof Expr.Ref ref
            ? ref.symbol()
            : symbols.create(name + "_value", value.type());
    shiftedValues.put(column, value);
    Symbol shifted = symbols.create(name, value.type());
    Symbol exists = symbols.create(name + "_exists", Type.BOOLEAN);
    shifts.add(
        new Source.Shift(
            call.kind() == Kind.LEAD, call.arguments().get(1), column, shifted, exists));
    Expr otherwise = call.arguments().get(2);
    boolean noDefault = otherwise instanceof Expr.Literal literal && literal.value() == null;
    shiftResults.add(
        new Assignment(
            call.result(),
            noDefault ? shifted.ref() : Conditions.choose(exists.ref(), shifted.ref(), otherwise)));
  }

  /** The row that holds what later steps need, and what the functions read. */
  private Step.Fill fill(Plan.Window window, Set<Symbol> needed) {
    Set<Symbol> wanted = new HashSet<>(needed);
    wanted.addAll(window.per());
    wanted.addAll(Columns.inOrder(window.by()));
    shiftResults.forEach(result -> wanted.addAll(Exprs.symbols(result.value())));
    Set<Symbol> columns = Columns.of(window.input());
    columns.retainAll(wanted);
    columns.addAll(shiftedValues.keySet());
    Map<Symbol, Expr> computed = new LinkedHashMap<>(folding.states());
    computed.putAll(shiftedValues);
    return new Step.Fill(
        job.rowOf(window, RowLayout.Role.WINDOWED, columns, folding.folds()), computed);
  }

  private boolean streams(Plan.Window window) {
    return shifts.isEmpty()
        && ranks.stream().allMatch(rank -> RUNNING_RANKS.contains(rank.kind()))
        && (folding.folds().isEmpty() || (isRunning(window.frame()) && !window.frame().range()));
  }

  private static boolean isRunning(Frame frame) {
    return frame.low().isEmpty() && frame.high().filter(high -> high.signum() == 0).isPresent();
  }

  /** Whether a range of a partition can start from the count and the totals of those before it. */
  private boolean carries(Plan.Window window) {
    return !window.by().isEmpty()
        && shifts.isEmpty()
        && ranks.stream()
            .allMatch(rank -> rank.kind() == Kind.ROW_NUMBER || rank.kind() == Kind.RANK)
        && folding.folds().stream()
            .allMatch(fold -> fold.kind().combines() && isRunning(window.frame()));
  }

  private Flows streamed(Plan.Window window, GroupSteps.Arranged input, Step.Fill fill) {
    Flows rows = input.rows().flows();
    if (!ranks.isEmpty()) {
      Holder.Ranking ranking = new Holder.Ranking(ranks.get(0).result());
      input.reset(ranking);
      boolean hasPeers = ranks.stream().anyMatch(rank -> rank.kind() != Kind.ROW_NUMBER);
      rows.add(
          new Step.Rank(
              ranking,
              hasPeers ? Columns.inOrder(window.by()) : List.of(),
              ranks,
              window.origin()));
    }
    if (!folding.folds().isEmpty()) {
      Step.Fill states =
          input.rows().row().isPresent()
              ? input.filling(fill)
              : new Step.Fill(
                  job.rowOf(window, RowLayout.Role.TOTALS, List.of(), folding.folds()),
                  folding.states());
      input.reset(new Holder.Accumulator(states.row()));
      rows.add(new Step.Running(states, window.origin()));
    }
    return rows;
  }

  private Flows buffered(Plan.Window window, GroupSteps.Arranged input, Step.Fill fill) {
    Holder.Partition partition = new Holder.Partition(fill.row(), window.by());
    input.reset(partition);
    input
        .rows()
        .flows()
        .end(
            fill.row(),
            input.filling(fill).computed(),
            filled -> new Step.Keep(filled, partition, window.origin()));
    return Flows.loop(
        input.scope(),
        new Source.Window(partition, window.frame(), ranks, shifts),
        window.origin());
  }
}
