package dev.millrace.api;

import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.check.Checker;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.Diagnostic;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Printer;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.plan.Program;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One or more outputs and all that they need: what a .pipe file holds. */
public final class Pipeline {
  private static final List<Class<? extends Statement>> STATEMENT_ORDER =
      List.of(
          Statement.Param.class,
          Statement.JavaMethod.class,
          Statement.Input.class,
          Statement.Let.class,
          Statement.Output.class);

  private final Assembly.Footprint footprint;
  private final Span start;

  Pipeline(Assembly call) {
    this.footprint = call.footprint();
    this.start = call.span();
  }

  /** Returns a pipeline that writes the outputs of both, in one run. */
  public Pipeline and(Pipeline other) {
    Assembly call = new Assembly();
    call.include(footprint);
    call.include(other.footprint);
    return new Pipeline(call);
  }

  /**
   * Checks the pipeline and returns its logical plan.
   *
   * @param schemas gives the columns of tables that declare none
   * @param functions holds the classes of its Java functions
   * @throws CompileException with every error, each at its line of Java
   */
  public Program check(SchemaSource schemas, ClassLoader functions) {
    return LargeStack.call(
        () ->
            Checker.check(
                script(), schemas, Optional.of(functions), new Diagnostics(), stage -> {}));
  }

  /** Returns .pipe text that compiles to the same plan. */
  public String text() {
    return LargeStack.call(() -> Printer.print(script()));
  }

  /** Returns the {@link #text}. */
  @Override
  public String toString() {
    return text();
  }

  /** Orders the statements by kind, and keeps one of any that read the same. */
  private Script script() {
    Set<String> seen = new HashSet<>();
    List<Statement> statements =
        footprint.statements().stream()
            .filter(statement -> seen.add(Printer.print(statement)))
            .sorted(
                Comparator.comparing(statement -> STATEMENT_ORDER.indexOf(statement.getClass())))
            .toList();
    checkNoLetHidesATable(statements);
    return new Script(statements, start);
  }

  /** In text a let may hide a table, but here both are objects that must keep their meaning. */
  private static void checkNoLetHidesATable(List<Statement> statements) {
    Set<String> tables = new HashSet<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.Input table) {
        tables.add(table.name().key());
      } else if (statement instanceof Statement.Let let && tables.contains(let.name().key())) {
        String message = "there is already a table named '" + let.name().text() + "'";
        throw new CompileException(
            List.of(new Diagnostic(let.span(), message, "choose another name")));
      }
    }
  }
}
