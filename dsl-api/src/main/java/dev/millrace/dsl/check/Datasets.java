package dev.millrace.dsl.check;

import com.google.common.collect.Lists;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.plan.Assignment;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The tables and lets that pipelines read by name, and which of them the outputs need. */
final class Datasets {
  /** The folded names of what one statement reads directly. */
  private record Reads(Set<String> tables, Set<String> lets) {
    Reads() {
      this(new HashSet<>(), new HashSet<>());
    }
  }

  private record Let(Name name, Relation rows, Reads reads) {}

  private final Context context;
  private final Script script;
  private final Tables tables;
  private final Namespace<Let> lets;
  private final Set<String> reportedMissing = new HashSet<>();
  private final Reads byOutputs = new Reads();
  private Reads current = byOutputs;

  Datasets(Script script, SchemaSource schemas, Context context) {
    this.context = context;
    this.script = script;
    this.tables = new Tables(script, schemas, context);
    this.lets = new Namespace<>("a 'let'", context.diagnostics());
  }

  /** Defines a let. From here on it hides a table of the same name. */
  void define(Name name, Supplier<Relation> rows) {
    current = new Reads();
    lets.declare(name, () -> new Let(name, rows.get(), current));
    current = byOutputs;
  }

  Relation read(Source.Named source) {
    Name name = source.name();
    context.declarations().abandonIfUnreadable(name.text());
    Optional<Let> let = lets.find(name.text());
    if (let.isPresent()) {
      current.lets().add(name.key());
      return use(let.get(), Origins.of(source));
    }
    Table table = tables.find(name).orElseThrow(() -> missing(name));
    current.tables().add(name.key());
    List<Symbol> symbols =
        table.fields().stream().map(f -> context.symbols().create(f.name(), f.type())).toList();
    Scope scope = Scope.of(symbols.stream().map(Column::of).toList()).named(table.name());
    return new Relation(new Plan.Scan(table, symbols, Origins.of(source)), scope, List.of(), 0);
  }

  private Relation use(Let let, Origin origin) {
    Map<Symbol, Symbol> copies = new LinkedHashMap<>();
    List<Column> columns = new ArrayList<>();
    for (Column column : let.rows().scope().columns()) {
      columns.add(column.heldBy(copy(column.symbol(), column.name(), copies)));
    }
    List<SortKey> order = new ArrayList<>();
    for (SortKey key : let.rows().order()) {
      Symbol copy = copy(key.column(), key.column().name(), copies);
      order.add(new SortKey(copy, key.descending(), key.nullsFirst()));
    }
    List<Assignment> assignments =
        copies.entrySet().stream()
            .map(e -> new Assignment(e.getValue(), e.getKey().ref()))
            .toList();
    String name = let.name().text();
    return let.rows()
        .reordered(
            new Plan.Use(name, assignments, origin),
            Scope.of(columns).named(name),
            List.copyOf(order));
  }

  private Symbol copy(Symbol original, String name, Map<Symbol, Symbol> copies) {
    return copies.computeIfAbsent(
        original, unused -> context.symbols().create(name, original.type()));
  }

  private Problem missing(Name name) {
    // A statement with a syntax error may have swallowed the declaration.
    if (!reportedMissing.add(name.key())
        || script.statements().stream().anyMatch(Statement.Unreadable.class::isInstance)) {
      return Problem.alreadyReported();
    }
    for (Statement statement : script.statements()) {
      if (statement instanceof Statement.Let later && later.name().key().equals(name.key())) {
        return Problem.at(
            name.span(),
            "'" + name.text() + "' is read before its 'let' is complete",
            "a 'let' can only be read below its end");
      }
    }
    List<String> known = Stream.concat(tables.names().stream(), lets.names().stream()).toList();
    return Problem.at(
        name.span(),
        "there is no table or 'let' named '" + name.text() + "'",
        Suggestions.didYouMean(name.text(), known)
            .orElse(
                "declare it with 'table', or give its data with --in " + name.text() + "=PATH"));
  }

  /** Assembles a program from the outputs and only what they read. */
  Program program(List<Program.Output> outputs) {
    Deque<Program.Let> needed = new ArrayDeque<>();
    for (Let let : Lists.reverse(lets.values())) {
      if (byOutputs.lets().contains(let.name().key())) {
        byOutputs.lets().addAll(let.reads().lets());
        byOutputs.tables().addAll(let.reads().tables());
        needed.addFirst(new Program.Let(let.name().text(), let.rows().plan()));
      }
    }
    return new Program(
        Origins.fileOf(script.start()),
        context.declarations().parameters(),
        tables.inOrder(byOutputs.tables()),
        List.copyOf(needed),
        outputs,
        context.symbols().nextId());
  }
}
