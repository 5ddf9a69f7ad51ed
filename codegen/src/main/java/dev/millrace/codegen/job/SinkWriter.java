package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Writes the last step of a flow, which fills a row and hands it over. */
record SinkWriter(FlowCode flow) {
  void write(Step.Sink sink) {
    TaskClass task = flow.task();

    if (sink instanceof Step.Cut cut) {
      cut(cut);
    } else if (sink instanceof Step.Combine combine) {
      flow.quote(sink.origin());
      flow.statement("$N.add($N)", task.combiner(combine), fill(sink.fill()));
    } else if (sink instanceof Step.Keep keep) {
      flow.statement("$N.add($N)", task.holder(keep.holder()), fill(sink.fill()));
    } else if (sink instanceof Step.Send) {
      flow.statement("context.write($1N.of($2N), $2N)", task.key(), fill(sink.fill()));
    } else {
      flow.statement("context.write($T.get(), $N)", RuntimeTypes.NULL_WRITABLE, fill(sink.fill()));
    }
  }

  /** Most rows fail on their key, so the other columns wait. */
  private void cut(Step.Cut cut) {
    flow.quote(cut.origin());
    String top = flow.task().topRows(cut);
    String row = flow.task().row(cut.fill().row());
    Set<Symbol> key = cut.key().columns();
    set(row, cut.fill(), key::contains);
    flow.open("if ($N.admits($N))", top, row);
    set(row, cut.fill(), column -> !key.contains(column));
    flow.statement("$N.add($N)", top, row);
  }

  /** Returns a variable that holds the filled row. */
  String fill(Step.Fill fill) {
    return flow.bindings()
        .wholeRow(fill.row())
        .filter(unused -> fill.computed().isEmpty())
        .orElseGet(
            () -> {
              String row = flow.task().row(fill.row());
              set(row, fill, column -> true);
              return row;
            });
  }

  private void set(String row, Step.Fill fill, Predicate<Symbol> chosen) {
    RowClass type = flow.task().types().rowClass(fill.row());
    List<FlowCode.Statement> statements = new ArrayList<>();
    for (RowLayout.Field field : fill.row().fields()) {
      if (chosen.test(field.symbol())) {
        Expr value = fill.valueOf(field.symbol());
        CodeBlock set =
            CodeBlock.of(
                "$N.$N.set($Z$L)", row, type.field(field.name()), flow.value(value, field.name()));
        statements.add(new FlowCode.Statement(set, Exprs.symbols(value), field.name()));
      }
    }
    flow.statements(statements, "fill");
  }
}
