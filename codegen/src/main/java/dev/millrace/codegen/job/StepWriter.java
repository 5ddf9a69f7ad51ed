package dev.millrace.codegen.job;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.millrace.codegen.expression.Access;
import dev.millrace.codegen.expression.Local;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Aggregation;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinKind;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.tree.Conditions;
import dev.millrace.planner.tree.Joins;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the steps of one flow. */
final class StepWriter {
  /** A flow with more computed columns keeps them in fields, as a method takes few parameters. */
  private static final int MOST_LOCALS = 50;

  private final FlowCode flow;
  private final TaskClass task;
  private final Optional<String> stop;
  private final boolean wide;

  private StepWriter(FlowCode flow, List<Step> steps, Optional<String> stop) {
    this.flow = flow;
    this.task = flow.task();
    this.stop = stop;
    this.wide =
        steps.stream()
                .mapToInt(
                    step -> step instanceof Step.Compute compute ? compute.assignments().size() : 0)
                .sum()
            > MOST_LOCALS;
  }

  /**
   * Writes the steps and ends the flow.
   *
   * @param stop the statement that ends the loop over the flow's source, if there is such a loop
   */
  static void write(FlowCode flow, List<Step> steps, Optional<String> stop) {
    steps.forEach(new StepWriter(flow, steps, stop)::write);
    flow.end();
  }

  /** Whether a step would end the flow's loop from within another. */
  static boolean stopsFromInnerLoop(List<Step> steps) {
    return steps.stream()
        .dropWhile(
            step ->
                !(step instanceof Step.Explode
                    || (step instanceof Step.Probe probe && !Joins.onlyTests(probe.kind()))))
        .anyMatch(Step.StopAfter.class::isInstance);
  }

  private void write(Step step) {
    if (step instanceof Step.Filter filter) {
      flow.quote(filter.origin());
      filter(filter.condition());
    } else if (step instanceof Step.SkipNullKeys skip) {
      flow.comment(skip.origin(), "a null key matches nothing");
      filter(
          Exprs.and(
              skip.key().stream().map(column -> Conditions.isNotNull(column.ref())).toList()));
    } else if (step instanceof Step.TestKey test) {
      flow.comment(
          test.origin(), "a key that " + test.filter().subject() + " lacks matches nothing");
      require(
          CodeBlock.of(
              "$N.mightContain($L)", task.keyFilter(test.filter()), flow.arguments(test.key())),
          true);
    } else if (step instanceof Step.Compute compute) {
      compute(compute);
    } else if (step instanceof Step.Explode explode) {
      explode(explode);
    } else if (step instanceof Step.Probe probe) {
      probe(probe);
    } else if (step instanceof Step.Rank rank) {
      rank(rank);
    } else if (step instanceof Step.StopAfter limit) {
      stopAfter(limit);
    } else if (step instanceof Step.Running running) {
      running(running);
    } else {
      new SinkWriter(flow).write((Step.Sink) step);
    }
  }

  private void filter(Expr condition) {
    flow.decode(Exprs.symbols(condition));
    String hint = hint(condition, "test");
    flow.require(
        () -> task.expressions().isTrue(condition, flow.bindings(), hint),
        () -> task.expressions().isNotTrue(condition, flow.bindings(), hint));
  }

  private static String hint(Expr expr, String noun) {
    return Exprs.symbols(expr).stream()
        .findFirst()
        .map(column -> column.name() + " " + noun)
        .orElse(noun);
  }

  /** Goes on where a method call gives this answer. */
  private void require(CodeBlock call, boolean answer) {
    CodeBlock negated = CodeBlock.of("!$L", call);
    flow.require(() -> answer ? call : negated, () -> answer ? negated : call);
  }

  private void compute(Step.Compute step) {
    List<FlowCode.Statement> toFields = new ArrayList<>();
    for (Assignment assignment : step.assignments()) {
      Symbol target = assignment.target();
      Expr value = assignment.value();
      if (value instanceof Expr.Ref ref) {
        flow.alias(target, ref.symbol());
      } else if (value instanceof Expr.Literal || value instanceof Expr.Param) {
        flow.bindings().bind(target, task.constant(value));
      } else {
        flow.quote(step.origin());
        CodeBlock code = flow.value(value, target.name());
        ClassName type = ValueTypes.of(target.type());
        if (wide) {
          String field = task.members().names().allocate(JavaNames.variable(target.name()));
          task.members().add(FieldSpec.builder(type, field, Modifier.PRIVATE).build());
          toFields.add(
              new FlowCode.Statement(
                  CodeBlock.of("$N = $L", field, code), Exprs.symbols(value), target.name()));
          flow.bindings().bind(target, CodeBlock.of("$N", field));
        } else {
          String local = flow.newLocal(target.name());
          flow.statement("$T $N =$W$L", type, local, code);
          flow.bindings()
              .bind(
                  target,
                  new Access(CodeBlock.of("$N", local), Optional.of(new Local(type, local))));
        }
      }
    }
    flow.statements(toFields, "compute");
  }

  private void explode(Step.Explode step) {
    flow.quote(step.origin());
    CodeBlock pieces = flow.value(step.pieces(), step.piece().name() + " pieces");
    Local piece = new Local(ValueTypes.of(Type.STRING), flow.newLocal(step.piece().name()));
    flow.loop(piece.type(), piece.name(), pieces);
    flow.bindings()
        .bind(step.piece(), new Access(CodeBlock.of("$N", piece.name()), Optional.of(piece)));
  }

  private void probe(Step.Probe probe) {
    flow.quote(probe.origin());
    RowLayout layout = probe.other();
    RowClass row = task.types().rowClass(layout);
    CodeBlock matches =
        probe
            .lookup()
            .map(
                key ->
                    CodeBlock.of(
                        "$N.matching($L)", task.broadcastTable(layout), flow.arguments(key)))
            .orElseGet(() -> CodeBlock.of("$N", task.holder(new Holder.Buffer(layout))));
    String match = flow.newLocal(row.noun());
    flow.bindings().bindRow(layout, row, match);
    flow.decode(Exprs.symbols(probe.residual()));
    Optional<CodeBlock> test =
        Optional.of(probe.residual())
            .filter(residual -> !residual.equals(Expr.Literal.TRUE))
            .map(
                residual ->
                    CodeBlock.of(
                        "$N ->$W$L",
                        match,
                        task.expressions()
                            .isTrue(residual, flow.bindings(), row.noun() + " matches")));

    if (Joins.onlyTests(probe.kind())) {
      boolean wantsMatch = probe.kind() == JoinKind.SEMI;
      test.ifPresentOrElse(
          lambda -> require(CodeBlock.of("$L.anyMatch($L)", matches, lambda), wantsMatch),
          () -> require(CodeBlock.of("$L.isEmpty()", matches), !wantsMatch));
      return;
    }
    CodeBlock passing =
        test.map(lambda -> CodeBlock.of("$L.where($L)", matches, lambda)).orElse(matches);
    flow.loop(
        row.type(),
        match,
        probe.kind() == JoinKind.INNER ? passing : CodeBlock.of("$L.orNullRow()", passing));
    if (probe.kind() == JoinKind.FULL) {
      flow.statement("$L.markMatched()", matches);
    }
  }

  private void rank(Step.Rank step) {
    flow.quote(step.origin());
    String ranking = task.holder(step.ranking());
    flow.statement("$N.next($L)", ranking, flow.arguments(step.peers()));
    bindRanks(flow, ranking, step.calls());
  }

  /** Binds each call's result to the method of the same name. */
  static void bindRanks(FlowCode flow, String owner, List<Aggregation> calls) {
    for (Aggregation call : calls) {
      CodeBlock arguments =
          call.arguments().stream().map(flow.task()::constant).collect(CodeBlock.joining(", "));
      flow.bindings()
          .bind(
              call.result(),
              CodeBlock.of(
                  "$N.$N($L)",
                  owner,
                  JavaNames.variable(call.kind().name().toLowerCase(Locale.ROOT)),
                  arguments));
    }
  }

  private void stopAfter(Step.StopAfter step) {
    Expr within = new Expr.Compare(Expr.Comparison.LE, step.position().ref(), step.count());
    stop.ifPresentOrElse(
        jump ->
            flow.leaveIf(
                CodeBlock.of(
                    "$L.gt($L)",
                    flow.arguments(List.of(step.position())),
                    task.constant(step.count())),
                jump),
        () -> filter(within));
  }

  private void running(Step.Running step) {
    flow.quote(step.origin());
    RowLayout layout = step.fill().row();
    String accumulator = task.holder(new Holder.Accumulator(layout));
    flow.statement("$N.add($N)", accumulator, new SinkWriter(flow).fill(step.fill()));
    String totals = flow.newLocal("so far");
    flow.statement("$T $N = $N.result()", task.types().row(layout), totals, accumulator);
    flow.bindings().bindStates(layout, task.types().rowClass(layout), totals);
  }
}
