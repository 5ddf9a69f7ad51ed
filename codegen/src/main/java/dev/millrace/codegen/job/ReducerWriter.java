package dev.millrace.codegen.job;

import com.google.common.collect.Lists;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.plan.Origin;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a reducer class. */
final class ReducerWriter {
  private final ReduceTask reducer;
  private final TaskClass task;
  private final CodeBlock.Builder code = CodeBlock.builder();

  ReducerWriter(JobTypes types, ReduceTask reducer) {
    this.reducer = reducer;
    this.task = new TaskClass(types, Optional.empty());
  }

  TypeSpec write() {
    code.addStatement("$T sides = sides(rows)", RuntimeTypes.SIDES);
    actions(reducer.actions(), "sides", task.members().names().nested());
    String sides =
        reducer.key().sides().stream().map(Phrases::of).collect(Collectors.joining(", then "));
    TypeSpec.Builder type =
        JobWriter.nestedClass(
                task.types().reducer(),
                "Receives " + sides + ". Rows are sent " + Phrases.of(reducer.routing()) + ".")
            .superclass(RuntimeTypes.ROW_REDUCER)
            .addMethod(
                TaskClass.writing(
                        JobWriter.override("reduce", Modifier.PROTECTED)
                            .addParameter(RuntimeTypes.SHUFFLE_KEY, "key")
                            .addParameter(
                                ParameterizedTypeName.get(
                                    ClassName.get(Iterable.class), RuntimeTypes.ROW),
                                "rows"))
                    .addCode(code.build())
                    .build());
    if (reducer.reducesEmptyInput()) {
      type.addMethod(
          JobWriter.override("reducesEmptyInput", Modifier.PROTECTED)
              .returns(boolean.class)
              .addStatement("return true")
              .build());
    }
    task.members().addTo(type);
    return type.build();
  }

  private void actions(List<Action> actions, String sides, NameScope names) {
    for (Action action : actions) {
      if (action instanceof Action.Reset reset && !isResetByCarry(reset.holder())) {
        code.addStatement(
            "$N.$N()",
            task.holder(reset.holder()),
            reset.holder() instanceof Holder.Ranking ? "reset" : "clear");
      } else if (action instanceof Action.Loop loop) {
        boolean opensNoBlock =
            loop.source() instanceof Source.Totals totals && totals.evenIfEmpty();
        loop(loop, sides, opensNoBlock ? names : names.nested());
      } else if (action instanceof Action.Groups groups) {
        NameScope inner = names.nested();
        String group = inner.allocate("group");
        code.beginControlFlow(
            "for ($T $N : $N.groups())", RuntimeTypes.SIDES, group, task.holder(groups.sorter()));
        actions(groups.body(), group, inner);
        code.endControlFlow();
      }
    }
  }

  private boolean isResetByCarry(Holder holder) {
    return holder instanceof Holder.Ranking && reducer.routing() instanceof Routing.Ranged;
  }

  private void loop(Action.Loop loop, String sides, NameScope names) {
    FlowCode flow = new FlowCode(task, code, names, Optional.empty());
    Source source = loop.source();
    RowClass row = task.types().rowClass(source.row());
    if (source instanceof Source.Totals totals) {
      totals(flow, totals, loop.origin());
      StepWriter.write(flow, loop.steps(), Optional.empty());
      return;
    }
    CodeBlock rows = rowsOf(flow, loop, sides);
    String stop = "break";
    if (StepWriter.stopsFromInnerLoop(loop.steps())) {
      String label = flow.newLocal("each " + row.noun());
      code.add("$N:\n", label);
      stop += " " + label;
    }
    String variable = flow.newLocal(row.noun());
    flow.loop(row.type(), variable, rows);
    flow.bindings().bindRow(source.row(), row, variable);
    if (source instanceof Source.Window window) {
      new WindowWriter(flow, window).bind();
    }
    StepWriter.write(flow, loop.steps(), Optional.of(stop));
  }

  private void totals(FlowCode flow, Source.Totals source, Origin origin) {
    String accumulator = task.holder(new Holder.Accumulator(source.row()));
    flow.quote(origin);
    if (!source.evenIfEmpty()) {
      flow.open("if (!$N.isEmpty())", accumulator);
    }
    String totals = flow.newLocal("totals");
    flow.statement("$T $N = $N.result()", task.types().row(source.row()), totals, accumulator);
    flow.bindings().bindRow(source.row(), task.types().rowClass(source.row()), totals);
  }

  /** Returns what the loop runs over, after writing what must come before it. */
  private CodeBlock rowsOf(FlowCode flow, Action.Loop loop, String sides) {
    RowLayout layout = loop.source().row();
    ClassName type = task.types().row(layout);
    boolean copied =
        reducer.routing() instanceof Routing.Salted salted && salted.copiesPreserved(layout);
    if (loop.source() instanceof Source.Window window) {
      flow.quote(loop.origin());
      return CodeBlock.of("$N", task.holder(window.partition()));
    } else if (loop.source() instanceof Source.Unmatched) {
      flow.comment(
          loop.origin(),
          "rows without a match are kept"
              + (copied ? ", but a copied row has one on some reducer" : ""));
      if (copied) {
        flow.open("if (!$N.areCopies($T.class))", sides, type);
      }
      return CodeBlock.of("$N.unmatched()", task.holder(new Holder.Buffer(layout)));
    }
    for (Step step : loop.steps()) {
      if (copied && step instanceof Step.Probe probe && probe.lookup().isEmpty()) {
        flow.comment(
            probe.origin(), "a copied row has its match on some reducer, so it is never padded");
        flow.open(
            "if (!($N.isEmpty() && $N.areCopies($T.class)))",
            task.holder(new Holder.Buffer(probe.other())),
            sides,
            type);
      }
    }
    if (reducer.routing() instanceof Routing.Ranged) {
      carry(flow, loop, sides);
    }
    return CodeBlock.of("$N.rowsOf($T.class)", sides, type);
  }

  /** Starts a range of a hot partition where the ranges before it end. */
  private void carry(FlowCode flow, Action.Loop loop, String sides) {
    flow.comment(loop.origin(), "a range of a hot partition goes on from the ranges before it");
    ClassName type = task.types().row(loop.source().row());
    for (Step step : Lists.reverse(loop.steps())) {
      if (step instanceof Step.Running running) {
        String earlier = flow.newLocal("earlier");
        code.beginControlFlow("for ($T $N : $N.carried($T.class))", type, earlier, sides, type)
            .addStatement(
                "$N.add($N)", task.holder(new Holder.Accumulator(running.fill().row())), earlier)
            .endControlFlow();
      } else if (step instanceof Step.Rank rank) {
        flow.statement("$N.reset($N.rowsBefore())", task.holder(rank.ranking()), sides);
      } else if (step instanceof Step.Keep keep) {
        flow.statement("$N.carry($N)", task.holder(keep.holder()), sides);
      }
    }
  }
}
