package dev.millrace.dsl.syntax;

import static dev.millrace.dsl.syntax.ExpressionPrinter.list;

import dev.millrace.plan.Frame;
import dev.millrace.plan.JoinKind;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a syntax tree as .pipe text that parses back to the same plan. */
public final class Printer {
  private Printer() {}

  /** Returns a whole file, with a line for each declaration and each stage. */
  public static String print(Script script) {
    StringBuilder text = new StringBuilder();
    for (Statement statement : script.statements()) {
      boolean pipeline =
          statement instanceof Statement.Let || statement instanceof Statement.Output;
      text.append(pipeline && !text.isEmpty() ? "\n" : "");
      text.append(statement(statement, "\n| ")).append('\n');
    }
    return text.toString();
  }

  /** Returns a statement, stage, source or expression on one line. */
  public static String print(Node node) {
    if (node instanceof Expression expression) {
      return ExpressionPrinter.print(expression);
    } else if (node instanceof Stage stage) {
      return stage(stage);
    } else if (node instanceof Source source) {
      return source(source);
    } else if (node instanceof Statement.Write write) {
      return "write " + Words.datasetName(write.name().text()) + storage(write.storage());
    }
    return statement((Statement) node, " | ");
  }

  private static String statement(Statement statement, String bar) {
    if (statement instanceof Statement.Param param) {
      return "param "
          + typed(param.name(), param.type())
          + param.defaultValue().map(value -> " = " + print(value)).orElse("");
    } else if (statement instanceof Statement.Input table) {
      return "table "
          + Words.datasetName(table.name().text())
          + bracketed(list(table.columns(), column -> typed(column.name(), column.type())))
          + storage(table.storage());
    } else if (statement instanceof Statement.JavaMethod function) {
      return "function %s(%s): %s = %s"
          .formatted(
              name(function.name()),
              list(function.parameters(), ExpressionPrinter::print),
              ExpressionPrinter.print(function.result()),
              javaName(function.method().text()));
    } else if (statement instanceof Statement.Let let) {
      return "let " + Words.datasetName(let.name().text()) + " = " + chain(let.chain(), bar);
    } else if (statement instanceof Statement.Output output) {
      return chain(output.chain(), bar) + output.write().map(end -> bar + print(end)).orElse("");
    }
    return "...";
  }

  private static String javaName(String name) {
    return Stream.of(name.split("\\.", -1)).map(Words::name).collect(Collectors.joining("."));
  }

  private static String storage(StorageClause storage) {
    return storage.location().map(at -> " at " + LiteralPrinter.print(at.path())).orElse("")
        + storage.format().map(format -> " " + format.text()).orElse("")
        + bracketed(list(storage.options(), o -> o.name().text() + ": " + print(o.value())))
        + clause(" partitioned by ", list(storage.partitionColumns(), Printer::name));
  }

  private static String chain(Source.Chain chain, String bar) {
    StringBuilder text = new StringBuilder("from ").append(source(chain.first()));
    chain.stages().forEach(stage -> text.append(bar).append(stage(stage)));
    return text.toString();
  }

  private static String source(Source source) {
    String rows =
        source instanceof Source.Named named
            ? Words.datasetName(named.name().text())
            : "(" + chain(((Source.Nested) source).chain(), " | ") + ")";
    return rows + source.alias().map(alias -> " as " + name(alias)).orElse("");
  }

  private static String stage(Stage stage) {
    if (stage instanceof Stage.Filter filter) {
      return "filter " + print(filter.condition());
    } else if (stage instanceof Stage.Select select) {
      return "select " + list(select.items(), Printer::selection);
    } else if (stage instanceof Stage.Derive derive) {
      return "derive " + list(derive.items(), Printer::selection);
    } else if (stage instanceof Stage.Drop drop) {
      return "drop " + list(drop.columns(), ExpressionPrinter::print);
    } else if (stage instanceof Stage.Rename rename) {
      return "rename " + list(rename.renamings(), r -> name(r.name()) + " = " + print(r.column()));
    } else if (stage instanceof Stage.Join join) {
      return join(join);
    } else if (stage instanceof Stage.Aggregate aggregate) {
      String per = aggregate.rollup() ? " per rollup " : " per ";
      return "aggregate "
          + list(aggregate.items(), Printer::selection)
          + clause(per, list(aggregate.keys(), Printer::selection));
    } else if (stage instanceof Stage.Window window) {
      return "window "
          + list(window.items(), Printer::selection)
          + perAndBy(window.per(), window.by())
          + window.frame().map(bounds -> frame(bounds.frame())).orElse("");
    } else if (stage instanceof Stage.TopN top) {
      String ties = top.withTies() ? " with ties" : "";
      return "topN " + print(top.count()) + perAndBy(top.per(), top.by()) + ties;
    } else if (stage instanceof Stage.Sort sort) {
      return "sort" + perAndBy(List.of(), sort.by());
    } else if (stage instanceof Stage.Limit limit) {
      return "limit " + print(limit.count());
    } else if (stage instanceof Stage.Union union) {
      return "union " + source(union.other());
    } else if (stage instanceof Stage.Explode explode) {
      return "explode " + selection(explode.item());
    }
    return stage instanceof Stage.Distinct ? "distinct" : "...";
  }

  private static String join(Stage.Join join) {
    if (join.on().isEmpty()) {
      return "join cross " + source(join.right());
    }
    return "join "
        + (join.kind() == JoinKind.INNER ? "" : Name.fold(join.kind().name()) + " ")
        + source(join.right())
        + clause(" on ", list(join.on(), ExpressionPrinter::print))
        + join.strategy().map(strategy -> " using " + strategy.text()).orElse("");
  }

  private static String selection(Selection selection) {
    if (selection instanceof Selection.Item item) {
      return item.name().map(name -> name(name) + " = ").orElse("") + print(item.value());
    }
    return name(((Selection.AllOf) selection).source()) + ".*";
  }

  private static String perAndBy(List<Expression> per, List<Order> by) {
    return clause(" per ", list(per, ExpressionPrinter::print))
        + clause(" by ", list(by, Printer::order));
  }

  private static String order(Order order) {
    Order.Direction direction = order.direction();
    return print(order.key())
        + (direction == Order.Direction.UNSTATED ? "" : " " + Name.fold(direction.name()))
        + (order.nullsFirst() ? " nulls first" : "");
  }

  private static String frame(Frame frame) {
    return (frame.range() ? " range " : " rows ")
        + frame.low().map(BigDecimal::toPlainString).orElse("")
        + ".."
        + frame.high().map(BigDecimal::toPlainString).orElse("");
  }

  private static String typed(Name name, TypeName type) {
    return name(name) + ": " + ExpressionPrinter.print(type);
  }

  private static String name(Name name) {
    return Words.name(name.text());
  }

  private static String bracketed(String items) {
    return items.isEmpty() ? "" : "(" + items + ")";
  }

  private static String clause(String opening, String items) {
    return items.isEmpty() ? "" : opening + items;
  }
}
