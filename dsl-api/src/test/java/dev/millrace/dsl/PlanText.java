package dev.millrace.dsl;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a program for tests: a line for each step, with its inputs indented beneath it. */
final class PlanText {
  private final StringBuilder text = new StringBuilder();

  static String of(Program program) {
    PlanText drawing = new PlanText();
    program.lets().forEach(let -> drawing.step(let, ""));
    program.outputs().forEach(output -> drawing.step(output, ""));
    return drawing.text.toString();
  }

  private void step(Object node, String indent) {
    if (node instanceof Plan.Scan scan) {
      text.append(indent).append("Scan ").append(scan.table().name()).append('\n');
      return;
    }
    List<Object> inputs = new ArrayList<>();
    text.append(indent).append(node.getClass().getSimpleName());
    for (RecordComponent component : node.getClass().getRecordComponents()) {
      Object value = valueOf(component, node);
      if (value instanceof Plan) {
        inputs.add(value);
      } else if (component.getName().equals("branches")) {
        inputs.addAll((List<?>) value);
      } else if (isWorthShowing(value)) {
        text.append(' ').append(component.getName()).append('=').append(inline(value));
      }
    }
    text.append('\n');
    inputs.forEach(input -> step(input, indent + "  "));
  }

  private static boolean isWorthShowing(Object value) {
    return !(value instanceof Origin)
        && !Set.of(false, List.of(), Expr.Literal.TRUE, Storage.UNSTATED, JoinStrategy.AUTO)
            .contains(value);
  }

  private static String inline(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(PlanText::inline).collect(Collectors.joining(", ", "[", "]"));
    } else if (value instanceof Symbol symbol) {
      return symbol.name() + "#" + symbol.id();
    } else if (value instanceof Expr.Ref ref) {
      return inline(ref.symbol());
    } else if (value instanceof Expr.Literal literal) {
      return literal.value() + ":" + literal.type();
    } else if (value instanceof Expr.Param param) {
      return "$" + param.parameter().name();
    } else if (value instanceof Expr.Call call) {
      return call.function().name() + (call.fallible() ? "!" : "") + inline(call.arguments());
    } else if (value instanceof Assignment assignment) {
      return inline(assignment.target())
          + ":"
          + assignment.target().type()
          + " = "
          + inline(assignment.value());
    } else if (value instanceof Program.OutputColumn column) {
      return column.name() + "#" + column.symbol().id() + ":" + column.symbol().type();
    } else if (value instanceof Record && !(value instanceof Type)) {
      return Stream.of(value.getClass().getRecordComponents())
          .filter(part -> isWorthShowing(valueOf(part, value)))
          .map(
              part ->
                  valueOf(part, value).equals(true) ? part.getName() : inline(valueOf(part, value)))
          .collect(Collectors.joining(" ", value.getClass().getSimpleName() + "(", ")"));
    }
    return String.valueOf(value instanceof Optional<?> maybe ? maybe.orElse(null) : value);
  }

  private static Object valueOf(RecordComponent component, Object record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(component.toString(), e);
    }
  }
}
