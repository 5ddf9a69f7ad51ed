package dev.millrace.codegen.job;

import com.google.common.collect.Lists;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.expression.Local;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Symbol;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** The code that one row passes through, while it is being written: nested blocks with one end. */
final class FlowCode {
  /**
   * More statements than this move to methods of their own, so that the JIT still compiles them.
   */
  private static final int MOST_INLINE = 50;

  private static final int PER_METHOD = 150;

  /** A statement, and the columns that it reads. */
  record Statement(CodeBlock code, Set<Symbol> reads, String words) {}

  private final TaskClass task;
  private final CodeBlock.Builder code;
  private final NameScope names;
  private final Bindings bindings = new Bindings();
  private final Set<Symbol> undecoded = new HashSet<>();
  private String undecodedRow = "";
  private Optional<String> skip;
  private int openBlocks;
  private String lastComment = "";

  /**
   * Starts a flow at the end of {@code code}.
   *
   * @param skip the statement that drops the row, if there is one here
   */
  FlowCode(TaskClass task, CodeBlock.Builder code, NameScope names, Optional<String> skip) {
    this.task = task;
    this.code = code;
    this.names = names;
    this.skip = skip;
  }

  TaskClass task() {
    return task;
  }

  Bindings bindings() {
    return bindings;
  }

  String newLocal(String words) {
    return names.allocate(JavaNames.variable(words));
  }

  /** Notes columns that hold nothing until the row in this variable is told to decode them. */
  void defer(Collection<Symbol> columns, String variable) {
    undecoded.addAll(columns);
    undecodedRow = variable;
  }

  /** Makes the columns readable from here on. */
  void decode(Collection<Symbol> columns) {
    if (columns.stream().anyMatch(undecoded::contains)) {
      undecoded.clear();
      statement("$N.decodeRest()", undecodedRow);
    }
  }

  /** Lets a second symbol stand for a column. */
  void alias(Symbol alias, Symbol column) {
    bindings.bind(alias, bindings.of(column));
    if (undecoded.contains(column)) {
      undecoded.add(alias);
    }
  }

  CodeBlock value(Expr expr, String hint) {
    decode(Exprs.symbols(expr));
    return task.expressions().value(expr, bindings, hint);
  }

  CodeBlock arguments(List<Symbol> columns) {
    decode(columns);
    return columns.stream()
        .map(column -> bindings.of(column).code())
        .collect(CodeBlock.joining(",$W"));
  }

  /** Quotes the stage, unless the last comment did. */
  void quote(Origin origin) {
    comment(origin, origin.text());
  }

  void comment(Origin origin, String text) {
    CodeBlock comment = Prose.comment(origin, text);
    if (!comment.toString().equals(lastComment)) {
      code.add(comment);
      lastComment = comment.toString();
    }
  }

  void statement(String format, Object... arguments) {
    code.addStatement(format, arguments);
  }

  /** Adds statements that define no local variables, in methods of their own if they are many. */
  void statements(List<Statement> statements, String verb) {
    if (statements.size() <= MOST_INLINE) {
      statements.forEach(statement -> code.addStatement(statement.code()));
      return;
    }
    for (List<Statement> part : Lists.partition(statements, PER_METHOD)) {
      String name =
          task.members().names().allocate(JavaNames.variable(verb, "from", part.get(0).words()));
      Set<Local> locals =
          bindings.localsOf(
              part.stream().flatMap(statement -> statement.reads().stream()).toList());
      MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
      locals.forEach(local -> method.addParameter(local.type(), local.name()));
      part.forEach(statement -> method.addStatement(statement.code()));
      task.members().add(method.build());
      statement("$N($L)", name, locals.stream().map(Local::name).collect(Collectors.joining(", ")));
    }
  }

  /** Runs the rest of the flow for each element. */
  void loop(TypeName type, String variable, CodeBlock elements) {
    open("for ($T $N : $L)", type, variable, elements);
    skip = Optional.of("continue");
  }

  /** Runs the rest of the flow in a block. */
  void open(String header, Object... arguments) {
    code.beginControlFlow(header, arguments);
    openBlocks++;
  }

  /** Goes on only with rows that pass a test. Just the one form of it that is needed is written. */
  void require(Supplier<CodeBlock> passes, Supplier<CodeBlock> fails) {
    if (skip.isPresent()) {
      leaveIf(fails.get(), skip.get());
    } else {
      open("if ($L)", passes.get());
    }
  }

  void leaveIf(CodeBlock condition, String jump) {
    code.beginControlFlow("if ($>$>$L$<$<)", condition).addStatement("$L", jump).endControlFlow();
  }

  /** Closes the blocks that the flow has opened. */
  void end() {
    for (; openBlocks > 0; openBlocks--) {
      code.endControlFlow();
    }
  }
}
