package dev.millrace.dsl.check;

import com.google.common.collect.Iterables;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Node;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.syntax.StorageClause;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.plan.Program;
import dev.millrace.plan.Symbols;
import dev.millrace.plan.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a syntax tree into a logical plan, or reports everything that is wrong with it. */
public final class Checker {
  private static final String DEFAULT_OUTPUT = "result";

  private final Context context;
  private final Datasets datasets;
  private final ChainChecker chains;
  private final Namespace<Program.Output> outputs;
  private boolean hasUnnamedOutput;

  private Checker(Context context, Datasets datasets, Consumer<Program.Output> stages) {
    this.context = context;
    this.datasets = datasets;
    this.chains = new ChainChecker(context, datasets, stages);
    this.outputs = new Namespace<>("an output", context.diagnostics());
  }

  /**
   * Checks a script.
   *
   * @param classes where to look up Java functions; empty to take them on trust
   * @param diagnostics holds any syntax errors
   * @param stages hears of the rows of each table that is read, and of those after each stage
   * @throws CompileException if there is any error, those included
   */
  public static Program check(
      Script script,
      SchemaSource schemas,
      Optional<ClassLoader> classes,
      Diagnostics diagnostics,
      Consumer<Program.Output> stages) {
    Declarations declarations = new Declarations(script, classes, diagnostics);
    declarations.parameters().forEach(schemas::parameterDeclared);
    Context context = new Context(diagnostics, new Symbols(0), declarations, new CopyBudget());
    Checker checker = new Checker(context, new Datasets(script, schemas, context), stages);
    script.statements().forEach(checker::statement);
    if (diagnostics.isEmpty() && checker.outputs.values().isEmpty()) {
      diagnostics.report(noOutput(script));
    }
    diagnostics.throwIfAny(schemas.warnings());
    return checker.datasets.program(checker.outputs.values());
  }

  private static Problem noOutput(Script script) {
    Statement last = Iterables.getLast(script.statements(), null);
    return Problem.at(
        last == null ? script.start() : last.span(),
        "this file has no pipeline to run",
        last instanceof Statement.Let let
            ? "add one, such as: from " + Words.name(let.name().text())
            : "start one with 'from' or 'join'");
  }

  private void statement(Statement statement) {
    if (statement instanceof Statement.Let let) {
      datasets.define(let.name(), () -> chains.check(let.chain()));
    } else if (statement instanceof Statement.Output output) {
      if (output.write().isPresent()) {
        Statement.Write write = output.write().get();
        outputs.declare(write.name(), () -> output(output, write.name(), write.storage(), write));
      } else {
        unnamed(output);
      }
    }
  }

  private void unnamed(Statement.Output output) {
    List<Stage> stages = output.chain().stages();
    if (stages.stream().anyMatch(Stage.Unreadable.class::isInstance)) {
      // The unreadable stage may have been its 'write'.
      var unused = context.diagnostics().attempt(() -> chains.check(output.chain()));
    } else if (hasUnnamedOutput) {
      context
          .diagnostics()
          .report(
              Problem.at(
                  output.span(),
                  "only one pipeline in a file may go without 'write'",
                  "end this one with '| write name', or name it with 'let'"));
    } else {
      hasUnnamedOutput = true;
      Name name = new Name(DEFAULT_OUTPUT, output.span());
      Node last = stages.isEmpty() ? output : stages.get(stages.size() - 1);
      outputs.declare(name, () -> output(output, name, StorageClause.EMPTY, last));
    }
  }

  private Program.Output output(
      Statement.Output output, Name name, StorageClause storage, Node end) {
    if (name.text().contains("=")) {
      throw Problem.at(name.span(), "an output's name cannot hold '='");
    }
    Relation rows = chains.check(output.chain());
    List<Column> columns = rows.scope().columns();
    checkNamesDiffer(rows.scope(), end.span());
    List<Table.Field> fields =
        columns.stream()
            .map(column -> new Table.Field(column.name(), column.read().type()))
            .toList();
    return new Program.Output(
        name.text(),
        rows.plan(),
        columns.stream().map(c -> new Program.OutputColumn(c.name(), c.symbol())).toList(),
        rows.order(),
        new StorageChecker(context, storage).check(fields),
        Origins.of(end));
  }

  private static void checkNamesDiffer(Scope scope, Span end) {
    Map<String, Column> seen = new HashMap<>();
    for (Column column : scope.columns()) {
      Column twin = seen.putIfAbsent(column.key(), column);
      if (twin != null) {
        List<String> spellings = scope.qualifiedNames(List.of(twin, column));
        throw Problem.at(
            end,
            "the output would have two columns named '" + column.name() + "'",
            spellings.size() > 1
                ? "drop or rename one, as in: | drop " + spellings.get(1)
                : "drop or rename one before they meet");
      }
    }
  }
}
