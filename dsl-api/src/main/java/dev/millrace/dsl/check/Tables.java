package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Script;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Statement;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.dsl.types.Types;
import dev.millrace.plan.Origin;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import dev.millrace.plan.Type;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The inputs of a file. The data is asked for columns only when a pipeline reads the table. */
final class Tables {
  private record Declared(Statement.Input syntax, List<Table.Field> fields, Storage storage) {}

  private final Context context;
  private final SchemaSource schemas;
  private final Namespace<Declared> declared;
  private final Map<String, Optional<Table>> resolved = new LinkedHashMap<>();

  Tables(Script script, SchemaSource schemas, Context context) {
    this.context = context;
    this.schemas = schemas;
    this.declared = new Namespace<>("a table", context.diagnostics());
    for (Statement statement : script.statements()) {
      if (statement instanceof Statement.Input input) {
        declared.declare(input.name(), () -> declare(input));
      }
    }
  }

  private Declared declare(Statement.Input input) {
    Items.checkCount(input.columns().size(), input.name().span());
    Set<String> seen = new HashSet<>();
    List<Table.Field> fields =
        context
            .diagnostics()
            .all(
                input.columns(),
                column -> {
                  if (!seen.add(column.name().key())) {
                    throw Items.duplicate(column.name());
                  }
                  return new Table.Field(column.name().text(), Types.resolve(column.type()));
                });
    StorageChecker storage = new StorageChecker(context, input.storage());
    return new Declared(input, fields, fields.isEmpty() ? storage.check() : storage.check(fields));
  }

  List<String> names() {
    return declared.names();
  }

  /** Finds a table that is declared, or that has data. */
  Optional<Table> find(Name name) {
    Optional<Declared> declaration = declared.find(name.text());
    if (!resolved.containsKey(name.key())) {
      resolved.put(
          name.key(),
          declaration.isPresent()
              ? context.diagnostics().attempt(() -> complete(declaration.get()))
              : undeclared(name));
    }
    Optional<Table> table = resolved.getOrDefault(name.key(), Optional.empty());
    if (table.isEmpty() && declaration.isPresent()) {
      throw Problem.alreadyReported();
    }
    return table;
  }

  private Optional<Table> undeclared(Name name) {
    Origin origin = Origins.of(new Source.Named(name, Optional.empty(), name.span()));
    return inferred(name, Storage.UNSTATED)
        .map(fields -> new Table(name.text(), fields, Storage.UNSTATED, true, origin));
  }

  private Table complete(Declared table) {
    Name name = table.syntax().name();
    Origin origin = Origins.of(table.syntax());
    Storage storage = table.storage();
    if (!table.fields().isEmpty()) {
      return new Table(name.text(), table.fields(), storage, false, origin);
    } else if (storage.format().equals(Optional.of("lines"))
        && storage.partitionColumns().isEmpty()) {
      return new Table(
          name.text(), List.of(new Table.Field("line", Type.STRING)), storage, false, origin);
    }
    List<Table.Field> fields =
        inferred(name, storage)
            .orElseThrow(
                () ->
                    Problem.at(
                        name.span(),
                        "'"
                            + name.text()
                            + "' declares no columns, and has no data to take them from",
                        "list them, as in: table "
                            + Words.name(name.text())
                            + "(id: long, name: string)"));
    Storage complete = new StorageChecker(context, table.syntax().storage()).check(fields);
    return new Table(name.text(), fields, complete, true, origin);
  }

  private Optional<List<Table.Field>> inferred(Name name, Storage storage) {
    Optional<List<Table.Field>> fields =
        schemas.columnsOf(name.text(), storage).filter(found -> !found.isEmpty()).map(List::copyOf);
    fields.ifPresent(found -> Items.checkCount(found.size(), name.span()));
    return fields;
  }

  /** Returns the tables of these names: the declared ones in their order, then the others. */
  List<Table> inOrder(Set<String> keys) {
    return Stream.concat(declared.names().stream().map(Name::fold), resolved.keySet().stream())
        .distinct()
        .filter(keys::contains)
        .flatMap(key -> resolved.getOrDefault(key, Optional.empty()).stream())
        .toList();
  }
}
