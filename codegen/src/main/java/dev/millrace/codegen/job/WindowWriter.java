package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.plan.Frame;
import dev.millrace.plan.SortKey;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Source;
import java.math.BigDecimal;
import java.util.Optional;

/** Binds the results of window functions for the current row of a buffered partition. */
record WindowWriter(FlowCode flow, Source.Window window) {
  void bind() {
    TaskClass task = flow.task();
    RowLayout layout = window.row();
    RowClass row = task.types().rowClass(layout);
    String partition = task.holder(window.partition());
    StepWriter.bindRanks(flow, partition, window.ranks());
    for (Source.Shift shift : window.shifts()) {
      CodeBlock call =
          CodeBlock.of(
              "$N.$N($L)",
              partition,
              shift.ahead() ? "lead" : "lag",
              task.constant(shift.distance()));
      String offset = task.view("Offset", layout, shift.value().name() + " offset", call);
      flow.bindings()
          .bind(
              shift.value(),
              CodeBlock.of("$N.row().$N", offset, row.field(layout.nameOf(shift.column()))));
      flow.bindings().bind(shift.exists(), CodeBlock.of("$N.exists()", offset));
    }
    if (!layout.folds().isEmpty()) {
      String totals = flow.newLocal("totals");
      flow.statement(
          "$T $N = $N.totals()",
          row.type(),
          totals,
          task.view("SlidingFrame", layout, "frame", frame(partition)));
      flow.bindings().bindStates(layout, row, totals);
    }
  }

  private CodeBlock frame(String partition) {
    Frame frame = window.frame();
    if (!frame.range()) {
      return CodeBlock.of(
          "$N.rows($L, $L)", partition, end(frame.low(), "%sL"), end(frame.high(), "%sL"));
    }
    boolean descending = window.partition().by().stream().limit(1).anyMatch(SortKey::descending);
    return CodeBlock.of(
        "$N.range($L, $L, /* descending= */ $L)",
        partition,
        end(frame.low(), "\"%s\""),
        end(frame.high(), "\"%s\""),
        descending);
  }

  private static String end(Optional<BigDecimal> offset, String spelling) {
    return offset
        .map(number -> spelling.formatted(number.stripTrailingZeros().toPlainString()))
        .orElse("null");
  }
}
