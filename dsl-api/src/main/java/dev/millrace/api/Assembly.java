package dev.millrace.api;

import com.google.common.collect.Sets;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.Diagnostic;
import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.syntax.Selection;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One fluent call in progress: the line that made it, and all that its arguments bring along. */
final class Assembly {
  private static final int DEEPEST = 10 * Limits.EXPRESSION_DEPTH;

  /**
   * What comes with a piece of syntax.
   *
   * @param statements the declarations that it needs, each after those that it needs itself
   * @param size its nodes, a shared one counted at each use
   */
  record Footprint(List<Statement> statements, int depth, int size) {}

  private final Span span = callerLine();
  private final List<Statement> statements = new ArrayList<>();
  private final Set<Statement> seen = Sets.newIdentityHashSet();
  private int depth;
  private int size;

  private static Span callerLine() {
    String ours = Assembly.class.getPackageName();
    StackWalker.StackFrame caller =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                frames ->
                    frames
                        .filter(f -> !isLibrary(f.getDeclaringClass(), ours))
                        .findFirst()
                        .orElseThrow());
    String file = Objects.requireNonNullElse(caller.getFileName(), caller.getClassName());
    return new Span.InJava(file, Math.max(1, caller.getLineNumber()));
  }

  private static boolean isLibrary(Class<?> type, String ours) {
    return type.getPackageName().equals(ours) || type.getPackageName().startsWith("java.");
  }

  Span span() {
    return span;
  }

  CompileException error(String message, String hint) {
    return new CompileException(List.of(new Diagnostic(span, message, hint)));
  }

  Name name(String text) {
    if (text.isEmpty() || text.contains("\n") || text.contains("\r")) {
      throw error("a name cannot be empty or hold a line break", "");
    }
    return new Name(text, span);
  }

  void declare(Statement statement) {
    if (seen.add(statement)) {
      statements.add(statement);
    }
  }

  void include(Footprint part) {
    part.statements().forEach(this::declare);
    depth = Math.max(depth, part.depth());
    size += part.size();
    if (depth > DEEPEST || size > Limits.SOURCE_LENGTH) {
      throw error("this pipeline is too large", "name repeated parts with derive or let");
    }
  }

  Footprint footprint() {
    return new Footprint(List.copyOf(statements), depth + 1, size + 1);
  }

  Expression expression(Expr<?> expr) {
    include(expr.footprint());
    return expr.syntaxAt(span);
  }

  Source source(Dataset dataset) {
    include(dataset.footprint());
    return dataset.syntaxAt(span);
  }

  Expression.ColumnName column(Column<?> column) {
    return (Expression.ColumnName) expression(column);
  }

  Selection.Item item(Item item) {
    return item instanceof Assignment assignment
        ? new Selection.Item(Optional.of(name(assignment.name())), expression(assignment.value()))
        : new Selection.Item(Optional.empty(), expression((Column<?>) item));
  }

  Order order(Ordering ordering) {
    SortKey key =
        ordering instanceof SortKey stated
            ? stated
            : new SortKey((Expr<?>) ordering, Order.Direction.UNSTATED, false);
    return key.syntax(this);
  }

  /** Converts the arguments of a call that needs at least one. */
  <S, T> List<T> some(S[] arguments, Function<S, T> convert) {
    if (arguments.length == 0) {
      throw error("this call needs at least one argument", "");
    }
    return Stream.of(arguments).map(convert).toList();
  }
}
