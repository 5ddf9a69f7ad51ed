package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.StorageClause;
import dev.millrace.plan.Parameter;
import dev.millrace.plan.Storage;
import dev.millrace.plan.Table;
import dev.millrace.plan.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks where and how a table or output is stored. */
record StorageChecker(Context context, StorageClause clause) {
  /** Checks what does not depend on the columns. */
  Storage check() {
    return storage(clause.partitionColumns().stream().map(Name::text).toList());
  }

  /** Checks everything. */
  Storage check(List<Table.Field> columns) {
    Set<Table.Field> partitions = new LinkedHashSet<>();
    for (Name name : clause.partitionColumns()) {
      if (!partitions.add(column(name, columns))) {
        throw Problem.at(name.span(), "'" + name.text() + "' is listed twice");
      } else if (partitions.size() == columns.size()) {
        throw Problem.at(name.span(), "this leaves no column for the files to hold");
      }
    }
    List<Table.Field> stored = columns.stream().filter(c -> !partitions.contains(c)).toList();
    Optional<Name> lines = clause.format().filter(format -> format.key().equals("lines"));
    if (lines.isPresent() && (stored.size() != 1 || !stored.get(0).type().equals(Type.STRING))) {
      throw Problem.at(lines.get().span(), "the 'lines' format holds exactly one string column");
    }
    return storage(partitions.stream().map(Table.Field::name).toList());
  }

  private static Table.Field column(Name name, List<Table.Field> columns) {
    return columns.stream()
        .filter(column -> Name.fold(column.name()).equals(name.key()))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.at(
                    name.span(),
                    "there is no column named '" + name.text() + "' to partition by",
                    Suggestions.didYouMean(
                            name.text(), columns.stream().map(Table.Field::name).toList())
                        .orElse("a partition column is listed with the others")));
  }

  private Storage storage(List<String> partitionColumns) {
    Map<String, String> options =
        clause
            .format()
            .map(format -> FormatOptions.check(format, clause.options(), context.diagnostics()))
            .orElse(Map.of());
    return new Storage(
        clause.location().map(this::path),
        clause.format().map(Name::key),
        options,
        partitionColumns);
  }

  /** Returns the path, with each parameter in it spelt as it was declared. */
  private String path(StorageClause.Location location) {
    String path = location.path();
    if (path.isBlank()) {
      throw Problem.at(location.span(), "this path is empty");
    }
    StringBuilder spelt = new StringBuilder();
    int done = 0;
    for (int open = path.indexOf("${"); open >= 0; open = path.indexOf("${", done)) {
      int close = path.indexOf('}', open);
      if (close < 0) {
        throw Problem.at(location.span(), "a '${' in this path is not closed", "add '}'");
      }
      Parameter parameter =
          context.declarations().parameter(path.substring(open + 2, close), location.span());
      spelt.append(path, done, open + 2).append(parameter.name());
      done = close;
    }
    return spelt.append(path, done, path.length()).toString();
  }
}
